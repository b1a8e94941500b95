import Foundation

/// The root of the checkout.
package let projectRoot = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../..").standardized

/// The third-party data beside the checkout. Tests that need it are enabled only if it is there.
package let sharedData = projectRoot.appending(path: "../shared").standardized
package let hasSharedData = FileManager.default.fileExists(atPath: sharedData.path)

/// What a program printed, and how it ended.
package struct Transcript: Equatable, Sendable {
    package var output: String
    package var messages: String
    package var status: Int32

    /// The output as JSON Lines.
    package func rows() throws -> [[String: Any]] {
        try output.split(separator: "\n").map {
            try JSONSerialization.jsonObject(with: Data($0.utf8)) as! [String: Any]
        }
    }

    /// The output as one JSON object.
    package func json() throws -> [String: Any] {
        try JSONSerialization.jsonObject(with: Data(output.utf8)) as! [String: Any]
    }
}

/// A scratch folder in which the real `perunit` runs. It is removed with this object.
package final class Sandbox {
    package let folder = FileManager.default.temporaryDirectory.appending(path: "perunit-\(UUID().uuidString)")

    /// The program that was built with the tests.
    package static let program = Bundle.main.bundleURL.appending(path: "perunit")

    package init(_ files: [String: String] = [:]) throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        for (name, text) in files { try write(name, text) }
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    package func path(_ name: String) -> String { folder.appending(path: name).path }
    package func exists(_ name: String) -> Bool { FileManager.default.fileExists(atPath: path(name)) }
    package func read(_ name: String) throws -> String { try String(contentsOfFile: path(name), encoding: .utf8) }
    package func write(_ name: String, _ text: String) throws { try write(name, bytes: Array(text.utf8)) }

    package func write(_ name: String, bytes: [UInt8]) throws {
        let file = folder.appending(path: name)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(bytes).write(to: file)
    }

    /// Runs `perunit` with `arguments`.
    @discardableResult
    package func run(_ arguments: String..., input: String = "") throws -> Transcript {
        try run(arguments, input: input)
    }

    @discardableResult
    package func run(_ arguments: [String], input: String = "") throws -> Transcript {
        try launch(Self.program, arguments, input: input)
    }

    /// Runs a bash script with `perunit` on the path.
    @discardableResult
    package func shell(_ script: String) throws -> Transcript {
        try launch(URL(filePath: "/bin/bash"), ["-c", script], input: "")
    }

    private func launch(_ program: URL, _ arguments: [String], input: String) throws -> Transcript {
        // Files, unlike pipes, can't fill up and stall the program.
        let streams = try Sandbox(["in": input, "out": "", "err": ""])
        let process = Process()
        process.executableURL = program
        process.arguments = arguments
        process.currentDirectoryURL = folder
        let path = ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin:/bin"
        process.environment = ["PATH": "\(Self.program.deletingLastPathComponent().path):\(path)", "LC_ALL": "C.UTF-8"]
        process.standardInput = FileHandle(forReadingAtPath: streams.path("in"))
        process.standardOutput = FileHandle(forWritingAtPath: streams.path("out"))
        process.standardError = FileHandle(forWritingAtPath: streams.path("err"))
        let ended = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in ended.signal() }
        try process.run()
        ended.wait()
        return Transcript(
            output: try streams.read("out"), messages: try streams.read("err"), status: process.terminationStatus)
    }
}
