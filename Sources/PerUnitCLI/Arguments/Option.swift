/// A command-line option. Parsing, help, the man page and completions all come from these values.
struct Option: Sendable {
    /// What an option's value is, for checking and completion.
    enum Value: Sendable {
        case none
        case text(placeholder: String)
        case file
        case choice([String])
    }

    /// The long name, without its dashes.
    let name: String
    let short: Character?
    let value: Value
    let isRepeatable: Bool
    let help: String

    init(_ name: String, short: Character? = nil, _ value: Value = .none, repeatable: Bool = false, help: String) {
        self.name = name
        self.short = short
        self.value = value
        self.isRepeatable = repeatable
        self.help = help
    }

    /// How the value is shown in help; nil for a flag.
    var placeholder: String? {
        switch value {
        case .none: nil
        case .text(let placeholder): placeholder
        case .file: "FILE"
        case .choice(let choices): choices.joined(separator: "|")
        }
    }
}
