import ByteScanning
import UnitPricing

/// What a file's name says of its feed.
struct FileName {
    /// The name without extensions, dates or times.
    let feedName: String
    /// The last date in it.
    private(set) var date: Day?

    init(_ fileName: String) {
        let bytes = Array(Self.stem(of: fileName).utf8)
        var (kept, index): ([UInt8], Int) = ([], 0)
        while index < bytes.count {
            guard index == 0 || !bytes[index - 1].isDigit, let stamp = Self.stamp(at: bytes, index) else {
                kept.append(bytes[index])
                index += 1
                continue
            }
            (date, index) = (stamp.day, stamp.end)
            while kept.last.map(Self.separators.contains) == true { kept.removeLast() }
        }
        let name = String(decoding: kept.drop(while: Self.separators.contains), as: UTF8.self)
        feedName = name.withByteText(\.tidied) ?? ""
    }

    private static let separators = Array(" _-.,".utf8)

    static func droppingCompression(_ fileName: String) -> String {
        dropping([".gz", ".bz2", ".xz", ".zst"], from: fileName)
    }

    static func stem(of fileName: String) -> String {
        let name = droppingCompression(fileName)
        // What follows the last point is an extension unless it is the end of a date.
        guard let point = name.lastIndex(of: "."), point > name.startIndex, name[point...].count <= 7,
            name[point...].dropFirst().allSatisfy(\.isLetter)
        else { return name }
        return dropping([".csv", ".json", ".xml", ".tar"], from: String(name[..<point]))
    }

    private static func dropping(_ endings: [String], from name: String) -> String {
        endings.first { name.lowercased().hasSuffix($0) }.map { String(name.dropLast($0.count)) } ?? name
    }

    /// The date that starts at `start`, and where it ends, with any time after it.
    static func stamp(at bytes: [UInt8], _ start: Int) -> (day: Day, end: Int)? {
        for form in dateForms {
            guard let (fields, end) = read(form, in: bytes, at: start), let year = fields["y"],
                (2000...2099).contains(year),
                let day = Day(year: year, month: fields["m"] ?? 0, day: fields["d"] ?? 0)
            else { continue }
            let ends = timeForms.lazy.compactMap { read($0, in: bytes, at: end) }
                .filter { $0.fields["h"] ?? 0 < 24 && $0.fields["i"] ?? 0 < 60 && $0.fields["s"] ?? 0 < 60 }.map(\.end)
            guard let last = ends.first(where: { $0 == bytes.count || !bytes[$0].isDigit }) else { continue }
            return (day, last > end && last < bytes.count && bytes[last] == UInt8(ascii: "Z") ? last + 1 : last)
        }
        // Seconds since 1970, as `date +%s` gives them.
        guard let (fields, end) = read("ssssssssss", in: bytes, at: start), end == bytes.count || !bytes[end].isDigit,
            let seconds = fields["s"], (1_500_000_000..<2_200_000_000).contains(seconds)
        else { return nil }
        return (Day(ordinal: seconds / 86_400), end)
    }

    /// A letter is a digit of that field, and `-` is any separator. Day-first is tried before month-first.
    private static let dateForms = [
        "yyyy-mm-dd", "yyyymmdd", "dd-mm-yyyy", "ddmmyyyy", "d-mm-yyyy", "dd-m-yyyy", "d-m-yyyy", "mm-dd-yyyy",
    ]
    private static let timeForms = [
        "-hh-ii-ss", "-hhiiss", "hhiiss", "-hh-ii", "--hh-ii", "-hhii", "hhii", "-h-ii", "",
    ]

    private static func read(_ form: String, in bytes: [UInt8], at start: Int) -> (fields: [Character: Int], end: Int)?
    {
        guard start + form.count <= bytes.count else { return nil }
        var fields: [Character: Int] = [:]
        for (byte, letter) in zip(bytes[start...], form) {
            guard letter == "-" ? " _-.,:T".utf8.contains(byte) : byte.isDigit else { return nil }
            if letter != "-" { fields[letter] = fields[letter, default: 0] * 10 + Int(byte - 0x30) }
        }
        return (fields, start + form.count)
    }
}
