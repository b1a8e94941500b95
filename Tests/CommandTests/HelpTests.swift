import TestSupport
import Testing

@testable import PerUnitCLI

@Suite struct HelpTests {
    @Test(arguments: Command.all.map(\.name)) func everyCommandHasHelpWithAnExample(name: String) throws {
        let sandbox = try Sandbox()
        let help = try sandbox.run(name, "--help")
        #expect(try sandbox.run("help", name) == help)
        #expect(help.output.hasPrefix("Usage: perunit \(name)"))
        let examples = try #require(help.output.firstMatch(of: /(?s)Examples?:\n(.*?)\n\n/)).1
        #expect(examples.contains("perunit \(name)"))
        #expect(help.output.replacing(examples, with: "").split(separator: "\n").allSatisfy { $0.count <= 80 })
        #expect(try sandbox.run("--help").output.contains("\n  \(name) "))
    }

    @Test func helpSuggestsTheCommandThatWasMeant() throws {
        let result = try Sandbox().run("help", "tempaltes")
        #expect(result.status == 64 && result.messages.contains("did you mean templates?"))
    }

    @Test func theManPageHasEveryOption() throws {
        let manual = try Sandbox().run("manual").output.replacing("\\-", with: "-")
        for option in Command.all.flatMap(\.allOptions) { #expect(manual.contains("--\(option.name)")) }
    }

    @Test(arguments: [
        ("temp", "templates"), ("rank --for", "--format"), ("rank --format j", "json jsonl"),
        ("rank --format = m", "markdown"),
        ("-q completions z", "zsh"), ("help temp", "templates"), ("rank -o ''", ""),
    ])
    func bashCompletes(typed: String, expected: String) throws {
        let script = """
            source <(perunit completions bash)
            COMP_WORDS=(perunit \(typed)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _perunit; echo "${COMPREPLY[*]}"
            """
        let result = try Sandbox().shell(script)
        #expect([result.output, result.messages] == [expected + "\n", ""])
    }
}

@Suite struct TemplatesCommandTests {
    private let offers = ["compare", "3 for 1 kg", "2 for 500 g", "--format", "html"]

    @Test func theTemplatesWrittenOutGiveTheBuiltInReport() throws {
        let sandbox = try Sandbox()
        #expect(try sandbox.run("templates", "a/b").status == 0)
        let own = try sandbox.run(offers + ["--template", "a/b/ranking.html.mustache"])
        #expect(try own.output.contains("<html") && own == sandbox.run(offers))
    }

    @Test func keepsAnEditedFileUnlessForced() throws {
        let sandbox = try Sandbox(["mine/style.html.mustache": "edited"])
        #expect(try sandbox.run("templates", "mine").messages.contains("style.html.mustache: differs"))
        #expect(try sandbox.read("mine/style.html.mustache") == "edited")
        try sandbox.run("templates", "mine", "--force")
        #expect(try sandbox.read("mine/style.html.mustache").contains(":root"))
    }

    @Test func aMistakeNamesItsLineAndLeavesTheOldReport() throws {
        let sandbox = try Sandbox(["mine.mustache": "<h1>\n{{titel}}", "old.html": "old"])
        let result = try sandbox.run(offers + ["--template", "mine.mustache", "-o", "old.html"])
        #expect(result.status == 78 && result.messages.hasPrefix("perunit: mine.mustache:2: "))
        #expect(try sandbox.read("old.html") == "old")
    }

    @Test(arguments: [(["templates"], 64), (["templates", "file/below"], 73)])
    func refusesWhatIsNoFolder(arguments: [String], status: Int) throws {
        #expect(try Sandbox(["file": ""]).run(arguments).status == status)
    }
}
