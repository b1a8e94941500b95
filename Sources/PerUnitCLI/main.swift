import Glibc

// A closed pipe or a file-size limit must reach us as a failed write, so that we can end tidily.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)

exit(runProgram(arguments: Array(CommandLine.arguments.dropFirst()), machine: .current()).rawValue)
