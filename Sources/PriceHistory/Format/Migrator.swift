import Glibc

/// Brings a database up to the newest format, one transaction for each version, after making a backup.
struct Migrator {
    let scripts: [String]

    /// The database's version; 0 if it is still empty.
    /// - Throws: If it is another program's, or newer than these scripts.
    func version(of connection: Connection) throws -> Int {
        try connection.reading {
            let owner = try connection.integer("PRAGMA application_id")
            let version = try connection.integer("PRAGMA user_version") ?? 0
            if owner == 0, version == 0, try connection.integer("SELECT count(*) FROM sqlite_master") == 0 { return 0 }
            try check(owner: owner, version: version)
            return version
        }
    }

    /// Refuses a file by its first bytes. Merely opening another program's database could replay its log.
    func checkHeader(ofFileAt path: String) throws {
        let file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard file >= 0 else { throw StoreError.cannotOpen(reason: String(cString: strerror(errno))) }
        defer { close(file) }
        var header = [UInt8](repeating: 0, count: 100)
        let count = read(file, &header, header.count)
        guard count >= 0 else { throw StoreError.cannotOpen(reason: String(cString: strerror(errno))) }
        guard count > 0 else { return }
        guard header.starts(with: "SQLite format 3\0".utf8) else { throw StoreError.notOurs }
        func number(at start: Int) -> Int { header[start..<start + 4].reduce(0) { $0 << 8 | Int($1) } }
        try check(owner: number(at: 68), version: number(at: 60))
    }

    private func check(owner: Int?, version: Int) throws {
        guard owner == Schema.applicationID, version > 0 else { throw StoreError.notOurs }
        guard version <= scripts.count else { throw StoreError.tooNew(version: version, supported: scripts.count) }
    }

    func migrate(_ connection: Connection, at path: String) throws {
        let start = try version(of: connection)
        guard start < scripts.count else { return }
        if start > 0 { try backUp(connection, to: "\(path).v\(start).backup", version: start) }
        for target in start + 1...scripts.count {
            try connection.writing {
                // Another process may have got here first.
                guard try version(of: connection) < target else { return }
                try connection.execute(scripts[target - 1])
                try connection.execute("PRAGMA application_id = \(Schema.applicationID)")
                try connection.execute("PRAGMA user_version = \(target)")
            }
        }
    }

    private func backUp(_ connection: Connection, to path: String, version: Int) throws {
        let draft = "\(path).\(getpid())"
        defer { unlink(draft) }
        try connection.run("VACUUM INTO ?", draft)
        // If another process has migrated meanwhile, this copy may be of the new version, and its backup must stay.
        guard try self.version(of: connection) == version else { return }
        // VACUUM INTO does not flush its file.
        let file = open(draft, O_RDONLY | O_CLOEXEC)
        defer { close(file) }
        guard fsync(file) == 0, rename(draft, path) == 0 else {
            throw StoreError.cannotWrite(reason: "no backup could be made: \(String(cString: strerror(errno)))")
        }
    }
}
