// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "perunit",
    products: [
        .library(name: "UnitPricing", targets: ["UnitPricing"]),
        .library(name: "FeedImport", targets: ["FeedImport"]),
        .executable(name: "perunit", targets: ["PerUnitCLI"]),
    ],
    targets: [
        .systemLibrary(name: "CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
        .systemLibrary(name: "CUTF8Proc", providers: [.apt(["libutf8proc-dev"])]),
        .systemLibrary(
            name: "CLibArchive", pkgConfig: "libarchive", providers: [.apt(["libarchive-dev", "zlib1g-dev"])]),
        .systemLibrary(name: "CSQLite", pkgConfig: "sqlite3", providers: [.apt(["libsqlite3-dev"])]),
        .systemLibrary(name: "CVectors"),

        .target(name: "ByteScanning"),
        .target(name: "UnitPricing", dependencies: ["ByteScanning"]),
        .target(name: "TextMatching", dependencies: ["ByteScanning", "CUTF8Proc"]),
        .target(name: "FeedFormats", dependencies: ["ByteScanning", "CLibXML2", "CLibArchive", "CVectors"]),
        .target(name: "FeedImport", dependencies: ["UnitPricing", "TextMatching", "FeedFormats"]),
        .target(name: "Shopping", dependencies: ["UnitPricing", "TextMatching"]),
        .target(name: "PriceHistory", dependencies: ["UnitPricing", "TextMatching", "CSQLite"]),
        .target(name: "Reports", dependencies: ["UnitPricing", "Shopping", "CUTF8Proc"], plugins: ["EmbedTemplates"]),
        .executableTarget(name: "PerUnitCLI", dependencies: ["FeedImport", "Shopping", "PriceHistory", "Reports"]),

        .plugin(name: "EmbedTemplates", capability: .buildTool()),

        .target(name: "TestSupport", dependencies: ["UnitPricing"], path: "Tests/TestSupport"),
        .testTarget(name: "UnitPricingTests", dependencies: ["UnitPricing", "TestSupport"]),
        .testTarget(name: "FeedTests", dependencies: ["FeedImport", "TestSupport"]),
        .testTarget(name: "ShoppingTests", dependencies: ["Shopping", "TestSupport"]),
        .testTarget(name: "PriceHistoryTests", dependencies: ["PriceHistory", "TestSupport"]),
        .testTarget(name: "ReportsTests", dependencies: ["Reports", "TestSupport"]),
        .testTarget(name: "CommandTests", dependencies: ["PerUnitCLI", "TestSupport"]),
    ]
)

// libFuzzer supplies this target's `main`, so it links only in the build that `make fuzz` starts.
if Context.environment["PERUNIT_FUZZ"] != nil {
    package.targets.append(
        .executableTarget(name: "FuzzTargets", dependencies: ["FeedImport", "Reports"], path: "Fuzz/Targets"))
}
