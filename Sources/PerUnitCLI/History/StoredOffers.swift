import UnitPricing

extension Session {
    /// Hands `each` the records that `--db` holds for the day of `basis`, keeping `--max-age`.
    /// - Returns: A summary of each stored feed, counted on `basis`.
    func readStoredRecords(basis: PricingBasis, each: (FeedRecord) throws -> Void) throws -> [FeedSummary] {
        throw invocation.misuse("--db is not available")
    }
}
