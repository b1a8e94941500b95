import ByteScanning
import FeedFormats
import Foundation
import TestSupport
import Testing

private func encoded(_ text: String, as encoding: String) throws -> [UInt8] {
    let sandbox = try Sandbox(["in": text])
    try sandbox.shell("iconv -f UTF-8 -t \(encoding) in > out")
    return Array(try Data(contentsOf: URL(filePath: sandbox.path("out"))))
}

private func decoded(_ bytes: [UInt8], size: Int = 4096) throws -> String {
    let (decoder, buffer) = (try TextDecoder(Trickle(bytes, size: size)), ByteBuffer())
    while try decoder.read(into: buffer, count: size) > 0 {}
    return buffer.text.string
}

@Suite struct EncodingTests {
    @Test(arguments: [
        ("UTF-8", "Crème brûlée 😀,1"), ("UTF-16", "name,Żółty 😀"), ("UTF-16LE", "name,price\nKäse,1"),
        ("UTF-16BE", "name,price\nKäse,1"), ("UTF-32", "name,é"),
        ("windows-1252", "Rice,£2.40\nTea,£1.10"), ("windows-1252", "Crème fraîche;1,20 €"),
        ("windows-1252", "Caffè macinato;2"),
        ("windows-1252", "Jamón añejo;3"), ("windows-1252", "Rødgrød med fløde;4"), ("windows-1252", "Süße Äpfel;4"),
        ("windows-1250", "neto količina;ČOKOLADA mliječna"), ("windows-1250", "Mąka pszenna;Żółty ser"),
        ("windows-1250", "Mléko čerstvé;Rýže"), ("ISO-8859-2", "Mąka;Śmietana;Jabłka świeże"),
        ("windows-1251", "Молоко;Сахар белый"), ("KOI8-R", "Молоко;Сахар белый"),
        ("windows-1255", "קמח לבן;חלב טרי;לחם"),
        ("CP850", "Gemüse;Möhren;Käse"), ("MACINTOSH", "Café crème;Pâté;Süß"),
    ])
    func findsTheEncoding(encoding: String, text: String) throws {
        let bytes = try encoded(text, as: encoding)
        for size in [1, 3, 4096] { #expect(try decoded(bytes, size: size) == text) }
    }

    @Test(arguments: [
        ("UTF-8", "ISO-8859-1", "Käse"), ("windows-1250", "UTF-8", "Čokolada mliječna"),
        ("windows-1250", "windows1250", "č"),
        ("windows-1252", "ISO-8859-1", "2 €"), ("windows-1251", "ISO-8859-1", "Молоко"),
        ("ISO-8859-15", "ISO-8859-15", "2 € pâté"),
        ("SHIFT_JIS", "Shift_JIS", "牛乳"),
    ])
    func weighsADeclaration(actual: String, declared: String, name: String) throws {
        let text = "<?xml version=\"1.0\" encoding=\"\(declared)\"?><n>\(name)</n>"
        #expect(try decoded(encoded(text, as: actual)) == text)
    }

    @Test func textThatStartsAsASCIIIsSettledLater() throws {
        let text = "name,price\n" + String(repeating: "Plain rice 1 kg,2.00\n", count: 9000) + "Süße Äpfel 1 kg,3.00\n"
        #expect(try Reading(bytes: encoded(text, as: "windows-1252")).brief.last == "Süße Äpfel 1 kg 3 1 kg")
    }

    @Test func aRecordInAnotherEncodingIsRejected() throws {
        let bytes =
            Array("name,price\nCrème 1 l,2\nPâté 1 kg,3\n".utf8) + (try encoded("Käse 1 kg,4\n", as: "windows-1252"))
        let brief = try Reading(bytes: bytes).brief
        #expect(brief.prefix(2) == ["Crème 1 l 2 1 l", "Pâté 1 kg 3 1 kg"])
        #expect(brief[2].contains("is not UTF-8"))
    }
}
