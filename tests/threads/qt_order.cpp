// A packaged Qt is not instrumented and locks with futexes, so the thread sanitizer misses the order that Qt gives.
// This file tells it. The linker sends the calls of Qt's templates to the functions named "__wrap_".

#include <QFutureInterface>
#include <QThreadPool>

extern "C" {

void __tsan_acquire(void* address);
void __tsan_release(void* address);

/// Qt's own calls of new, delete and memcpy are all that the sanitizer would see of it.
const char* __tsan_default_options()
{
    return "ignore_noninstrumented_modules=1";
}
}

void realStart(QThreadPool*, QRunnable*, int) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
void orderedStart(QThreadPool* pool, QRunnable* task, int priority) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");
bool realDeref(QFutureInterfaceBase*) asm("__real__ZNK20QFutureInterfaceBase6derefTEv");
bool orderedDeref(QFutureInterfaceBase* future) asm("__wrap__ZNK20QFutureInterfaceBase6derefTEv");

namespace {

class OrderedTask : public QRunnable {
public:
    explicit OrderedTask(QRunnable* task) : m_task(task) { __tsan_release(this); }

    void run() override
    {
        __tsan_acquire(this);
        const std::unique_ptr<QRunnable> owned(m_task->autoDelete() ? m_task : nullptr);
        m_task->run();
    }

private:
    QRunnable* m_task;
};

} // namespace

/// A task runs after all that came before its start.
void orderedStart(QThreadPool* pool, QRunnable* task, int priority)
{
    realStart(pool, new OrderedTask(task), priority);
}

/// The last holder of a future clears its results after the others have let go.
bool orderedDeref(QFutureInterfaceBase* future)
{
    void* results = &future->resultStoreBase();
    __tsan_release(results);
    const bool isStillHeld = realDeref(future);
    if (!isStillHeld)
        __tsan_acquire(results);
    return isStillHeld;
}
