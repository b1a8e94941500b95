import FoundationEssentials

/// Usage: TemplateEmbedder OUTPUT.swift TEMPLATE...
///
/// String literals compile at once, where SwiftPM's own `embedInCode` takes minutes over large byte arrays.
@main
enum TemplateEmbedder {
    static func main() throws {
        let rows: [String] = try CommandLine.arguments.dropFirst(2).map { path in
            let text = try String(contentsOfFile: path, encoding: .utf8)
            return "    \(URL(filePath: path).lastPathComponent.debugDescription): \(text.debugDescription),\n"
        }
        let source: String = """
            /// The text of each file of `Templates/`, by its name.
            package let builtInTemplates: [String: String] = [
            \(rows.isEmpty ? ":" : rows.joined())]

            """
        try source.write(toFile: CommandLine.arguments[1], atomically: true, encoding: .utf8)
    }
}
