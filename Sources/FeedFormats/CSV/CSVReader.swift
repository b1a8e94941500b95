import ByteScanning

/// Reads delimited text. Cells are ranges of the bytes as they were read, so nothing is copied. Blank lines are skipped.
package final class CSVReader: RecordReader {
    private let source: any ByteSource
    private let delimiter: UInt8
    private let batchSize: Int
    /// The start of a record that the last batch did not hold whole.
    private let carried = ByteBuffer()
    private var line = 1
    private var hasEnded = false

    package init(_ source: any ByteSource, delimiter: UInt8, batchSize: Int = RecordBatch.usualSize) {
        self.source = source
        self.delimiter = delimiter
        self.batchSize = batchSize
    }

    package func fill(_ batch: RecordBatch) throws(FeedError) -> Bool {
        batch.reset()
        while batch.rows.isEmpty, !hasEnded || carried.count > 0 {
            batch.reset()
            batch.bytes.append(carried.text)
            // A record that outgrows a batch is scanned again from its start, so the read doubles to keep that linear.
            let wanted = min(carried.count + max(batchSize, carried.count), Limits.recordBytes + batchSize + 2)
            if !hasEnded { hasEnded = try !source.fill(batch.bytes, to: wanted) }
            var tokenizer = CSVTokenizer(batch, delimiter: delimiter, line: line, isLast: hasEnded)
            let used = try tokenizer.run()
            line = tokenizer.line
            carried.count = 0
            carried.append(batch.bytes.text.part(used..<batch.bytes.count))
            if carried.count > Limits.recordBytes {
                throw .recordTooLong(line: line, advice: "a quote on this line may never be closed")
            }
        }
        return !batch.rows.isEmpty
    }
}
