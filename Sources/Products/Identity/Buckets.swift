/// Numbers sorted into numbered buckets, in two flat arrays.
struct Buckets: Sendable {
    /// Every bucket's members, end to end.
    let members: [Int32]
    /// Where each bucket's members start, and lastly where they all end.
    private let starts: [Int32]

    /// - Parameter fill: Adds each member to its bucket, in order. It is called twice.
    @inline(__always) init(count: Int, _ fill: (_ add: (_ member: Int, _ bucket: Int) -> Void) -> Void) {
        var starts = Array(repeating: Int32(0), count: count + 1)
        fill { starts[$1 + 1] += 1 }
        for bucket in starts.indices.dropFirst() { starts[bucket] += starts[bucket - 1] }
        var members = Array(repeating: Int32(0), count: Int(starts[count]))
        var next = starts
        fill { member, bucket in
            members[Int(next[bucket])] = Int32(member)
            next[bucket] += 1
        }
        self.starts = starts
        self.members = members
    }

    var indices: Range<Int> { 0..<starts.count - 1 }

    /// Where a bucket lies in ``members``.
    @inline(__always) func places(of bucket: Int) -> Range<Int> { Int(starts[bucket])..<Int(starts[bucket + 1]) }

    @inline(__always) func contains(in bucket: Int, where isWanted: (Int32) -> Bool) -> Bool {
        places(of: bucket).contains { isWanted(members[$0]) }
    }
}
