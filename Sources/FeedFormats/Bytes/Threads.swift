import Glibc

/// A value that threads take turns with, and can wait on.
package final class Monitor<Value>: @unchecked Sendable {
    private var value: Value
    private let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
    private let condition = UnsafeMutablePointer<pthread_cond_t>.allocate(capacity: 1)

    package init(_ value: Value) {
        self.value = value
        pthread_mutex_init(mutex, nil)
        pthread_cond_init(condition, nil)
    }

    deinit {
        pthread_mutex_destroy(mutex)
        pthread_cond_destroy(condition)
        mutex.deallocate()
        condition.deallocate()
    }

    /// Waits until `isReady` holds, then runs `body` with no other thread at the value.
    package func withValue<Result>(when isReady: (Value) -> Bool = { _ in true }, _ body: (inout Value) -> Result)
        -> Result
    {
        lock()
        while !isReady(value) { pthread_cond_wait(condition, mutex) }
        defer {
            pthread_cond_broadcast(condition)
            pthread_mutex_unlock(mutex)
        }
        return body(&value)
    }

    /// A turn is usually over sooner than a sleeping thread could be woken, so a thread tries a while before it sleeps.
    private func lock() {
        for _ in 0..<300 {
            if pthread_mutex_trylock(mutex) == 0 { return }
            sched_yield()
        }
        pthread_mutex_lock(mutex)
    }
}

/// Runs `work` on `count` threads at once, this one among them, and waits for all.
///
/// If the system refuses a thread, as under `ulimit`, fewer run: so `work` must take its tasks from a shared supply.
package func onThreads(_ count: Int, _ work: () -> Void) {
    withoutActuallyEscaping(work) { work in
        withUnsafePointer(to: work) { task in
            let threads: [pthread_t] = (1..<max(1, count)).compactMap { _ in
                var thread = pthread_t()
                let start: @convention(c) (UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? = { task in
                    task?.assumingMemoryBound(to: (() -> Void).self).pointee()
                    return nil
                }
                return pthread_create(&thread, nil, start, UnsafeMutableRawPointer(mutating: task)) == 0 ? thread : nil
            }
            work()
            for thread in threads { pthread_join(thread, nil) }
        }
    }
}
