// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "RankFeed",
    // In a package of your own, give the repository instead: .package(url: "…/perunit.git", branch: "main")
    dependencies: [.package(name: "perunit", path: "../..")],
    targets: [
        .executableTarget(
            name: "RankFeed",
            dependencies: [
                .product(name: "FeedImport", package: "perunit"), .product(name: "UnitPricing", package: "perunit"),
            ])
    ]
)
