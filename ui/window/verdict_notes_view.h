#pragma once

#include "ui/document/live_results.h"

#include <QFrame>
#include <QWidget>

class QPushButton;

namespace rackoner {

class LiveText;

/// What has to be read before acting on the verdict, behind a count, with the edits that it offers. It opens over the
/// page, and so moves nothing.
class VerdictNotes : public QFrame {
    Q_OBJECT

public:
    VerdictNotes(Document& document, LiveResults& results, QWidget* owner);

    /// The count, for the owner to place. It opens and closes the notes.
    QPushButton* toggle() const { return m_toggle; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void open();
    void refresh();
    QPushButton* makeOffer(const char* name, const QString& text, std::optional<SecondLook::Gain> SecondLook::*gain);

    Document& m_document;
    LiveResults& m_results;
    QPushButton* m_toggle;
    LiveText* m_text;
    QPushButton* m_workEnds;
    QPushButton* m_free;
    QPushButton* m_checkpoints;
    /// Of the last second look. They stay while the next is under way, so that the count does not flicker.
    QStringList m_later;
};

} // namespace rackoner
