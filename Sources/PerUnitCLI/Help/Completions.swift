/// A shell that can complete perunit's commands, options and their values.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    func completions(for commands: [Command]) -> String {
        switch self {
        case .bash: bashCompletions(commands)
        case .zsh: zshCompletions(commands)
        case .fish: fishCompletions(commands)
        }
    }
}

extension Command {
    /// The words that an operand can be; nil where it is a file or free text.
    fileprivate func operandChoices(among commands: [Command]) -> [String]? {
        if operands == "[COMMAND]" { return commands.map(\.name) }
        let isChoice = operands.contains("|") && operands.allSatisfy { $0.isLowercase || $0 == "|" }
        return isChoice ? operands.split(separator: "|").map(String.init) : nil
    }
}

private func singleQuoted(_ text: String) -> String { "'\(text.translating(["'": "'\\''"]))'" }

private func bashCompletions(_ commands: [Command]) -> String {
    let branches = commands.map { command in
        let values = command.options.compactMap { option -> String? in
            let pattern = option.spellings.joined(separator: "|")
            return switch option.value {
            case .none: nil
            case .text: "\(pattern)) compopt +o default 2>/dev/null; return ;;"
            case .file: "\(pattern)) return ;;"
            case .choice(let choices): "\(pattern)) words='\(choices.joined(separator: " "))' ;;"
            }
        }
        let options = command.allOptions.map { "--\($0.name)" }.joined(separator: " ")
        let operands = command.operandChoices(among: commands)?.joined(separator: " ") ?? ""
        let other = "*) if [[ $current == -* ]]; then words='\(options)'; else words='\(operands)'; fi ;;"
        return (["    \(command.name)) case $previous in"] + values + [other, "esac ;;"]).joined(
            separator: "\n        ")
    }
    let names = commands.map(\.name)
    return """
        _perunit() {
            local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} command= word words
            # Bash splits --name=value into three words.
            if [[ $current == = ]]; then current=; elif [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD-2]}; fi
            for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
                case $word in \(names.joined(separator: "|"))) command=$word; break ;; esac
            done
            COMPREPLY=()
            case $command in
        \(branches.joined(separator: "\n"))
            *) words='\(names.joined(separator: " ")) --help --version' ;;
            esac
            COMPREPLY=($(compgen -W "$words" -- "$current"))
        }
        complete -o default -F _perunit perunit

        """
}

private func zshCompletions(_ commands: [Command]) -> String {
    let branches = commands.map { command in
        let options = command.allOptions.flatMap { option in
            let help = option.help.translating(["\\": "\\\\", "[": "\\[", "]": "\\]"])
            let value =
                switch option.value {
                case .none: ""
                case .text(let placeholder): ":\(placeholder.translating([":": "\\:"])): "
                case .file: ":file:_files"
                case .choice(let choices): ":\(option.name):(\(choices.joined(separator: " ")))"
                }
            return option.spellings.map { spelling in
                let joiner = value.isEmpty ? "" : spelling.hasPrefix("--") ? "=" : "+"
                return "\(option.isRepeatable ? "*" : "")\(spelling)\(joiner)[\(help)]\(value)"
            }
        }
        let operand = command.operandChoices(among: commands).map { "1:operand:(\($0.joined(separator: " ")))" }
        let specifications = (options + [operand ?? "*:file:_files"]).map(singleQuoted)
        return (["\(command.name)) _arguments -s -S"] + specifications).joined(separator: " \\\n    ") + " ;;"
    }
    return """
        #compdef perunit
        if (( CURRENT == 2 )); then
            local -a subcommands=(
                \(commands.map { singleQuoted("\($0.name):\($0.summary)") }.joined(separator: "\n        "))
            )
            _describe command subcommands
            return
        fi
        shift words
        (( CURRENT-- ))
        case $words[1] in
        \(branches.joined(separator: "\n"))
        esac

        """
}

private func fishCompletions(_ commands: [Command]) -> String {
    let lines = commands.flatMap { command in
        let start = "complete -c perunit -n '__fish_seen_subcommand_from \(command.name)'"
        let options = command.allOptions.map { option in
            let value =
                switch option.value {
                case .none: ""
                case .text: " -x"
                case .file: " -r -F"
                case .choice(let choices): " -x -a '\(choices.joined(separator: " "))'"
                }
            return
                "\(start)\(option.short.map { " -s \($0)" } ?? "") -l \(option.name)\(value) -d \(singleQuoted(option.help))"
        }
        let operands = command.operandChoices(among: commands).map { "\(start) -f -a '\($0.joined(separator: " "))'" }
        return [
            "complete -c perunit -n __fish_use_subcommand -f -a \(command.name) -d \(singleQuoted(command.summary))"
        ]
            + options + (operands.map { [$0] } ?? [])
    }
    return lines.joined(separator: "\n") + "\n"
}
