let shopCommands: [Command] = []
