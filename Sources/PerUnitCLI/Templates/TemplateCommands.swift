let templateCommands: [Command] = []
