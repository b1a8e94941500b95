import ByteScanning

/// `url` if it is an http or https address, with whatever could end an HTML attribute or a Markdown link encoded.
package func safeLink(_ url: String?) -> String? {
    guard let url else { return nil }
    let start = url.utf8.prefix(8).map(\.asciiLowercased)
    guard start.starts(with: "http://".utf8) || start.starts(with: "https://".utf8), url.utf8.count <= 4096 else {
        return nil
    }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(url.utf8.count)
    for byte in url.utf8 {
        if byte.isDigit || byte.isASCIILetter || "/.-_:?=&%#~+,;@!$*".utf8.contains(byte) {
            bytes.append(byte)
        } else {
            bytes += "%\(byte < 16 ? "0" : "")\(String(byte, radix: 16, uppercase: true))".utf8
        }
    }
    return String(decoding: bytes, as: UTF8.self)
}
