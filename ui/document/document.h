#pragma once

#include "model/analysis/sensitivity/tracks.h"
#include "model/scenario/inputs/inputs.h"
#include "model/storage/scenario_file.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace rackoner {

/// The file that a document belongs to, as it was when last read or written. The path is empty if there is none.
struct FileOrigin {
    QString path;
    Fingerprint fingerprint;

    /// Where to suggest putting related files, and what to call them. The folder is empty without a path.
    QString folder() const;
    QString stem() const;
};

/// The open scenario, which is always valid, with its undo history and the state of the sliders.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Scenario&)>;

    /// Whether the values that an edit changes get the user, and today, as their source.
    enum class Marking { AsEntered, None };

    explicit Document(Scenario scenario, QObject* parent = nullptr);

    const Scenario& scenario() const { return m_scenario; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// One undoable step, named `what`. Throws Error, and changes nothing, if the result would not be valid.
    void edit(const QString& what, const Change& change, Marking marking = Marking::AsEntered);

    /// An edit that sets one input as a user types it, with all that goes with that.
    void enter(const QString& what, const InputRef& ref, const Value& value);

    /// All edits from one call to the other are a single step, and the sliders' scales hold still.
    void beginGesture();
    void endGesture();
    bool isInGesture() const { return m_inGesture; }

    const Steering& steering() const { return m_steering; }
    void setSteering(const Steering& steering);
    const PerSlider<Scale>& scales() const { return m_scales; }

    const FileOrigin& origin() const { return m_origin; }
    bool isModified() const { return !m_undoStack.isClean(); }
    /// Starts afresh, with no history.
    void replace(const Scenario& scenario, const FileOrigin& origin);
    void markSaved(const FileOrigin& origin);
    void markUnsaved();

signals:
    /// The scenario, the steering or the scales.
    void changed();
    /// Just before `changed`, when another scenario takes this one's place.
    void replaced();
    void gestureEnded();
    /// What else an entry has changed.
    void noted(const QString& text);
    /// The origin, or whether it is modified.
    void fileStateChanged();

private:
    class ChangeCommand;

    void adopt(const Scenario& scenario);

    Scenario m_scenario;
    Steering m_steering;
    PerSlider<Scale> m_scales;
    FileOrigin m_origin;
    QUndoStack m_undoStack;
    bool m_inGesture = false;
    int m_gestureCount = 0;
};

} // namespace rackoner
