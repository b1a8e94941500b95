let historyCommands: [Command] = [.importing, .changes, .history, .feeds, .forget]
