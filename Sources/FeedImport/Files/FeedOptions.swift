import FeedFormats

/// The user's say in how feeds are read.
package struct FeedOptions {
    /// A profile for every feed, in place of those that lie beside them.
    private var given: (profile: Profile, path: String)?
    /// Applies the flags, which win over any profile.
    package var adjust: (inout Profile) -> Void = { _ in }

    package init(profilePath: String? = nil) throws(FeedError) {
        if let profilePath { given = (try Self.load(profilePath), profilePath) }
    }

    /// The profile for the file at `path`: the one given, else `FEED.profile`, else its folder's `perunit.profile`.
    func profile(for path: FilePath) throws(FeedError) -> (profile: Profile, path: String?) {
        let names = [path.name, FileName.stem(of: path.name), FileName(path.name).feedName, "perunit"]
        let nearby =
            path.text == "-" ? nil : names.lazy.map { path.folder.appending($0 + ".profile") }.first(where: \.exists)
        var profile = Profile()
        if let given {
            profile = given.profile
        } else if let nearby {
            profile = try Self.load(nearby.text)
        }
        adjust(&profile)
        return (profile, given?.path ?? nearby?.text)
    }

    private static func load(_ path: String) throws(FeedError) -> Profile {
        do {
            return try Profile(json5: try FilePath(path).contents(limit: 32 << 20))
        } catch {
            throw FeedError(
                "profile \(error.message(source: path))", kind: error.kind == .unreadable ? .unreadable : .badProfile)
        }
    }
}
