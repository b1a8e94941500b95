let historyCommands: [Command] = []
