import FeedFormats
import Foundation
import TestSupport
import Testing

private func table(_ text: String, size: Int = 1 << 16) throws -> [(line: Int, cells: [String])] {
    let reader = CSVReader(Trickle(text.utf8, size: size), delimiter: UInt8(ascii: ","), batchSize: size)
    let batch = RecordBatch()
    var rows: [(Int, [String])] = []
    while try reader.fill(batch) { rows += batch.rows.map { ($0.line, batch.texts(of: $0)) } }
    return rows
}

@Suite struct CSVReaderTests {
    @Test(arguments: [
        ("a,b\n1,2\n", ["1:a|b", "2:1|2"]),
        ("a,b\r\n\r\n1,2", ["1:a|b", "3:1|2"]),
        ("a,b\r1,2\r", ["1:a|b", "2:1|2"]),
        ("a,\n,\n", ["1:a|", "2:|"]),
        ("\"a,\"\"b\"\"\",\"\"\nc,d", ["1:a,\"b\"|", "2:c|d"]),
        ("\"a\r\nb\",c\nd,e\n", ["1:a\r\nb|c", "3:d|e"]),
        ("a, \"b, c\" ,d\n", ["1:a|b, c|d"]),
        ("Pizza 12\" thin,2\n", ["1:Pizza 12\" thin|2"]),
        ("\"Pizza 12\" thin, crisp\",2\n", ["1:Pizza 12\" thin, crisp|2"]),
        ("\"Best\" pizza,2,\"x\"\n", ["1:\"Best\" pizza|2|x"]),
        ("a,b\n\u{1A}", ["1:a|b"]),
    ])
    func readsTheSameAtEveryChunkSize(text: String, expected: [String]) throws {
        for size in 1...text.utf8.count + 1 {
            #expect(
                try table(text, size: size).map { "\($0.line):\($0.cells.joined(separator: "|"))" } == expected,
                "size \(size)")
        }
    }

    @Test(arguments: ["a,b\n\"open,1\nc,2\n", "a,b\n\"open,1\nc,\"two\",3\n"])
    func refusesAnUnclosedQuoteAtItsLine(text: String) {
        let error = #expect(throws: FeedError.self) { try table(text) }
        #expect(error?.line == 2)
        #expect(error?.problem.contains("\"open,1 is not closed") == true)
    }

    @Test(arguments: 1...20) func readsBackRandomTables(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let pieces = ["a", "é", ",", "\"", "\n", "\r\n", " ", "0123456789abcdefg"]
        let cells = (0..<20).map { _ in
            (0..<3).map { _ in
                (0..<Int.random(in: 0...4, using: &random)).map { _ in pieces.randomElement(using: &random)! }.joined()
            }
        }
        let text = cells.map {
            $0.map { "\"\($0.replacingOccurrences(of: "\"", with: "\"\""))\"" }.joined(separator: ",")
        }
        .joined(separator: "\n")
        #expect(try table(text, size: Int.random(in: 1...90, using: &random)).map(\.cells) == cells)
    }

    @Test(.enabled(if: hasSharedData, "../shared is not there")) func passesCSVSpectrum() throws {
        let folder = sharedData.appending(path: "conformance/csv-spectrum")
        let names = try FileManager.default.contentsOfDirectory(atPath: folder.appending(path: "csvs").path)
        #expect(!names.isEmpty)
        for name in names {
            let rows = try table(String(contentsOf: folder.appending(path: "csvs/\(name)"), encoding: .utf8)).map(
                \.cells)
            let wanted = try JSONDecoder().decode(
                [[String: String]].self, from: Data(contentsOf: folder.appending(path: "json/\(name.dropLast(3))json")))
            #expect(rows.dropFirst().map { Dictionary(uniqueKeysWithValues: zip(rows[0], $0)) } == wanted, "\(name)")
        }
    }
}
