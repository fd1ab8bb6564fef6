#pragma once

#include <QCoreApplication>
#include <QEvent>

#include <cstdio>
#include <cstdlib>

/// From a paint event: says "painted" and ends, as soon as the picture has gone to the screen and before any other
/// work that is queued.
inline void endOncePainted()
{
    class Ender : public QObject {
        void customEvent(QEvent*) override
        {
            std::puts("painted");
            std::fflush(stdout);
            std::_Exit(0);
        }
    };
    QCoreApplication::postEvent(new Ender, new QEvent(QEvent::User), Qt::HighEventPriority);
}
