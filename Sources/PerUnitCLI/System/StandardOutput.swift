import ByteScanning
import Glibc
import PerUnit

enum StandardOutput {
    static func write(_ text: String) throws { try text.withByteText { try write($0) } }

    /// Linux's `F_SETPIPE_SZ`, which Swift does not import.
    private static let setPipeSize: Int32 = 1031

    static func write(_ text: ByteText) throws {
        // A pipe holds 64 KiB, and a larger one spares both ends most of their waiting. This does nothing to a file.
        if text.count > 1 << 16 { _ = fcntl(STDOUT_FILENO, setPipeSize, 1 << 20) }
        guard let code = writeAll(text, to: STDOUT_FILENO) else { return }
        if code == EPIPE { throw ClosedPipe() }
        throw Failure(.writeFailed, "can't write to standard output: \(systemMessage(code))")
    }
}
