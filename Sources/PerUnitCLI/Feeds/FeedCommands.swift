let feedCommands: [Command] = []
