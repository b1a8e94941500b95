/// An element's start, with its attributes.
package struct XMLTag: Sendable {
    package let name: String
    /// The enclosing element's name; empty for the root.
    package let parent: String
    package let line: Int
    package var attributes: [String: String] = [:]

    /// Every tag of a small document, in order.
    package static func all(in source: any ByteSource) throws(FeedError) -> [XMLTag] {
        let scanner = XMLScanner(try TextDecoder(source))
        var (tags, open): ([XMLTag], [String]) = ([], [])
        while let event = try scanner.next() {
            switch event {
            case .start(let name, let line):
                guard tags.count < 500_000 else { throw FeedError("there are more tags than the limit of 500,000") }
                tags.append(XMLTag(name: name.string, parent: open.last ?? "", line: line))
                open.append(name.string)
            case .attribute(let name, let value): tags[tags.count - 1].attributes[name.string] = value.string
            case .text: break
            case .end: open.removeLast()
            }
        }
        return tags
    }
}
