let feedCommands: [Command] = [.rank, .convert, .inspect]
