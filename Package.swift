// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "perunit",
    products: [
        .library(name: "PerUnit", targets: ["PerUnit"]),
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
        .systemLibrary(name: "CFreeXL", providers: [.apt(["libfreexl-dev"])]),
        .systemLibrary(name: "CVectors"),

        .target(name: "ByteScanning", dependencies: ["CVectors"]),
        .target(name: "Knowledge", plugins: ["EmbedFiles"]),
        .target(name: "Words", dependencies: ["ByteScanning", "Knowledge", "CUTF8Proc"]),
        .target(name: "UnitPricing", dependencies: ["Words"]),
        .target(name: "Products", dependencies: ["UnitPricing"]),
        .target(
            name: "FeedFormats",
            dependencies: ["ByteScanning", "CLibXML2", "CLibArchive", "CFreeXL", "CSQLite", "CVectors"]),
        .target(name: "FeedImport", dependencies: ["UnitPricing", "FeedFormats"]),
        .target(name: "Shopping", dependencies: ["Products"]),
        .target(name: "Rankings", dependencies: ["Products", "Shopping"]),
        .target(name: "PriceHistory", dependencies: ["Products", "CSQLite"]),
        .target(name: "Reports", dependencies: ["Rankings", "Shopping", "CUTF8Proc"], plugins: ["EmbedFiles"]),
        .target(name: "PerUnit", dependencies: ["FeedImport", "PriceHistory", "Reports"]),
        .executableTarget(name: "PerUnitCLI", dependencies: ["PerUnit"]),

        .plugin(name: "EmbedFiles", capability: .buildTool()),

        .target(name: "TestSupport", dependencies: ["UnitPricing"], path: "Tests/TestSupport"),
        .testTarget(name: "UnitPricingTests", dependencies: ["UnitPricing", "TestSupport"]),
        .testTarget(name: "FeedTests", dependencies: ["FeedImport", "TestSupport"]),
        .testTarget(name: "ProductsTests", dependencies: ["Products", "TestSupport"]),
        .testTarget(name: "ShoppingTests", dependencies: ["Shopping", "TestSupport"]),
        .testTarget(name: "PriceHistoryTests", dependencies: ["PriceHistory", "TestSupport"]),
        .testTarget(name: "ReportsTests", dependencies: ["Reports", "TestSupport"]),
        // Without package access, these see only what users see.
        .testTarget(name: "LibraryTests", dependencies: ["PerUnit"], packageAccess: false),
        .testTarget(name: "CommandTests", dependencies: ["PerUnitCLI", "TestSupport"]),
    ]
)

// libFuzzer supplies this target's `main`, so it links only in the build that `make fuzz` starts.
if Context.environment["PERUNIT_FUZZ"] != nil {
    package.targets.append(
        .executableTarget(name: "FuzzTargets", dependencies: ["FeedImport", "Reports"], path: "Fuzz/Targets"))
}
