import Glibc
import UnitPricing

/// What the program learns from the clock, the terminal and the environment, read once at the start.
struct Machine: Sendable {
    var today: Day
    var processors: Int
    var inputIsTerminal: Bool
    var outputIsTerminal: Bool
    var messagesAreOnTerminal: Bool
    /// The width of the terminal that standard output is, if it is one.
    var terminalWidth: Int?
    /// False if `NO_COLOR` is set or the terminal is dumb.
    var allowsColour: Bool

    static func current() -> Machine {
        var now = time(nil)
        var local = tm()
        localtime_r(&now, &local)
        var window = winsize()
        let hasWindow = ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &window) == 0 && window.ws_col > 0
        func variable(_ name: String) -> String { getenv(name).map { String(cString: $0) } ?? "" }
        return Machine(
            today: Day(ordinal: (now + local.tm_gmtoff) / 86_400),
            processors: max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN))),
            inputIsTerminal: isatty(STDIN_FILENO) == 1,
            outputIsTerminal: isatty(STDOUT_FILENO) == 1,
            messagesAreOnTerminal: isatty(STDERR_FILENO) == 1,
            terminalWidth: hasWindow ? Int(window.ws_col) : nil,
            allowsColour: variable("NO_COLOR").isEmpty && variable("TERM") != "dumb")
    }
}
