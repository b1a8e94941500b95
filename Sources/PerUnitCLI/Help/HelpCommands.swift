let helpCommands: [Command] = []

/// What `--help` prints for one command, or for the program.
func helpText(for command: Command?) -> String {
    (command.map { [$0] } ?? Command.all).map { "perunit \($0.name) \($0.operands)\n    \($0.summary)\n" }.joined()
}
