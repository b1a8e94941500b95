/// The forms of a report for people.
package enum ReportFormat: Sendable {
    case table, markdown, html
}

/// How a report for people should look.
package struct ReportOptions: Sendable {
    /// The heading, in place of the page's own.
    package var title: String?
    /// The quantity to show unit prices for, in the tables of its dimension.
    package var per: ShownUnit?
    /// The template to use in place of the built-in one.
    package var template: UserTemplate?
    /// Whether the terminal's text may be coloured.
    package var colour = false
    /// The terminal's width; nil where there is none to fit.
    package var width: Int?

    package init() {}
}

/// A user's own template.
package struct UserTemplate: Sendable {
    /// What errors call it.
    package let name: String
    package let text: String
    /// The `.mustache` files beside it, by file name. They override the built-in ones.
    package let partials: [String: String]

    package init(name: String, text: String, partials: [String: String]) {
        self.name = name
        self.text = text
        self.partials = partials
    }

    /// The format that its name says it is for, as in `mine.html` or `mine.md.mustache`. It is not used for the other.
    var format: ReportFormat? {
        switch name.lowercased().split(separator: ".").dropFirst().last(where: { $0 != "mustache" }) {
        case "html", "htm": .html
        case "md", "markdown": .markdown
        default: nil
        }
    }
}
