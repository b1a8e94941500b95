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

/// A thread that does one piece of work.
final class SideThread {
    private var handle: pthread_t?
    private let work: UnsafeMutablePointer<() -> Void> = .allocate(capacity: 1)

    /// Starts `work`. Nil if the system refuses a thread, as under `ulimit`.
    init?(_ body: @escaping () -> Void) {
        work.initialize(to: body)
        var thread = pthread_t()
        let start: @convention(c) (UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? = { work in
            work?.assumingMemoryBound(to: (() -> Void).self).pointee()
            return nil
        }
        guard pthread_create(&thread, nil, start, work) == 0 else { return nil }
        handle = thread
    }

    deinit {
        join()
        work.deinitialize(count: 1).deallocate()
    }

    /// Waits for the work to end.
    func join() {
        if let handle { pthread_join(handle, nil) }
        handle = nil
    }
}

/// Runs `work` on `count` threads at once, this one among them, and waits for all.
///
/// If the system refuses a thread, fewer run: so `work` must take its tasks from a shared supply.
package func onThreads(_ count: Int, _ work: () -> Void) {
    withoutActuallyEscaping(work) { work in
        let threads = (1..<max(1, count)).compactMap { _ in SideThread(work) }
        work()
        for thread in threads { thread.join() }
    }
}
