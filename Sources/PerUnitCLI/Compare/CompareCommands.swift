let compareCommands: [Command] = []
