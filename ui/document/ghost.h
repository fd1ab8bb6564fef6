#pragma once

#include "ui/document/live_results.h"

namespace rackoner {

/// The results of one pin, for the charts to show behind the live ones.
class Ghost : public QObject {
    Q_OBJECT

public:
    explicit Ghost(Document& live);

    /// An empty name shows none.
    void show(const QString& pinName);
    const QString& name() const { return m_name; }
    /// Null while none is shown.
    LiveResults* results() const { return m_shown ? &m_shown->results : nullptr; }

signals:
    /// Another pin, or none.
    void replaced();
    void arrived();

private:
    struct Shown {
        explicit Shown(std::shared_ptr<const Scenario> pinned)
            : state(std::move(pinned)), document(*state), results(document)
        {
        }

        std::shared_ptr<const Scenario> state;
        Document document;
        LiveResults results;
    };

    void follow();

    Document& m_live;
    QString m_name;
    std::unique_ptr<Shown> m_shown;
};

} // namespace rackoner
