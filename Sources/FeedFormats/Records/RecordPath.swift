/// Where the records are in a JSON or XML document: keys from the root down, with `/` or `.` between them.
///
/// Arrays take no step, and neither does XML's root element. `*` is any one key, `**` any number, and `.` the root.
package struct RecordPath: Hashable, Sendable, CustomStringConvertible {
    package let steps: [String]

    package init(steps: [String]) { self.steps = steps }

    package init(_ text: String) {
        let separator: Character = text.contains("/") ? "/" : "."
        steps = text.split(separator: separator).compactMap { step in
            let key = step.hasSuffix("[]") ? step.dropLast(2) : step.hasSuffix("[*]") ? step.dropLast(3) : step
            return key.isEmpty || key == "$" || key == "." ? nil : String(key)
        }
    }

    package var description: String {
        steps.isEmpty ? "." : (steps.count == 1 && steps[0].contains(".") ? "/" : "") + steps.joined(separator: "/")
    }

    /// The numbers of steps that a walk can have done before its first key.
    var start: Set<Int> { skippingOptionalSteps([0]) }

    /// The numbers of steps that a walk can have done after `key`.
    func advance(_ done: Set<Int>, by key: String) -> Set<Int> {
        let next = done.compactMap { count -> Int? in
            guard count < steps.count else { return nil }
            if steps[count] == "**" { return count }
            return steps[count] == "*" || steps[count].lowercased() == key.lowercased() ? count + 1 : nil
        }
        return skippingOptionalSteps(Set(next))
    }

    package func matches(_ keys: [String]) -> Bool { keys.reduce(start, advance).contains(steps.count) }

    private func skippingOptionalSteps(_ done: Set<Int>) -> Set<Int> {
        done.union(done.filter { $0 < steps.count && steps[$0] == "**" }.map { $0 + 1 })
    }
}
