import Foundation
import PackagePlugin

/// Builds the files of `Templates/` into the binary, so that the folder stays their one source.
@main
struct EmbedTemplates: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let folder = context.package.directoryURL.appending(path: "Templates")
        let templates = try FileManager.default.contentsOfDirectory(atPath: folder.path)
            .filter { !$0.hasPrefix(".") }.sorted().map { folder.appending(path: $0) }
        let script = context.package.directoryURL.appending(path: "Plugins/embed-templates")
        let output = context.pluginWorkDirectoryURL.appending(path: "BuiltInTemplates.swift")
        return [
            .buildCommand(
                displayName: "Embedding templates", executable: URL(filePath: "/bin/sh"),
                arguments: [script.path, output.path] + templates.map(\.path), inputFiles: templates + [script],
                outputFiles: [output])
        ]
    }
}
