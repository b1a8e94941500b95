import ByteScanning
import Rankings
import Reports
import UnitPricing

extension Offers {
    private static let rowsPerParcel = 1000

    /// Writes rows as ``RowSink`` does, with each priced record's product. Nothing is delivered until all is read.
    package func rowsWithProducts(
        formats: [OutputFormat], takesAll: Bool, showsKinds: Bool, filter: OfferFilter,
        deliver: ([ByteBuffer]) throws -> Void
    ) throws -> FeedLedger {
        var records = KeptRecords()
        let ledger = try stream(usingKinds: true) {
            RecordKeeper(takesAll: takesAll, showsKinds: showsKinds, filter: filter, catalogue: catalogue)
        } deliver: {
            records.append($0)
        }
        var sink = RowSink(formats: formats, takesAll: takesAll, filter: filter, kinds: nil)
        var count = 0
        let notices = try records.forEach(catalogue: catalogue, workers: workers) { listing, status, reason in
            sink.write(listing, status: status, reason: reason)
            count += 1
            if count.isMultiple(of: Self.rowsPerParcel) { try deliver(sink.finishParcel()) }
        }
        if count > 0 || !ledger.hasOnlyFailures { try deliver(sink.finishParcel()) }
        notices.forEach(messenger.warn)
        return ledger
    }
}
