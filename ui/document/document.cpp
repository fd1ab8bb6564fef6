#include "ui/document/document.h"

#include "model/base/format.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/inputs/validation.h"
#include "model/start/follow_up.h"

#include <QFileInfo>

namespace rackoner {
namespace {

/// Bounds the memory that a long meeting takes.
constexpr int undoSteps = 500;

} // namespace

QString FileOrigin::folder() const
{
    return path.isEmpty() ? QString() : QFileInfo(path).path();
}

QString FileOrigin::stem() const
{
    return path.isEmpty() ? Document::tr("scenario", "a file name") : QFileInfo(path).completeBaseName();
}

/// The only undo command: the scenario before and after.
class Document::ChangeCommand : public QUndoCommand {
public:
    ChangeCommand(Document& document, const QString& what, Scenario after)
        : QUndoCommand(what), m_document(document), m_before(document.m_scenario), m_after(std::move(after)),
          m_gesture(document.m_inGesture ? document.m_gestureCount : -1)
    {
    }

    void undo() override { m_document.adopt(m_before); }
    void redo() override { m_document.adopt(m_after); }
    int id() const override { return m_gesture; }

    bool mergeWith(const QUndoCommand* later) override
    {
        m_after = static_cast<const ChangeCommand*>(later)->m_after;
        setObsolete(haveSameInputs(m_before, m_after));
        // Back where it began, so the values get their old sources back too.
        if (isObsolete())
            undo();
        return true;
    }

private:
    Document& m_document;
    Scenario m_before;
    Scenario m_after;
    int m_gesture;
};

Document::Document(Scenario scenario, QObject* parent)
    : QObject(parent), m_scenario(std::move(scenario)), m_steering{m_scenario.largestWorkload()},
      m_scales(sliderScales(m_scenario, m_steering.workload))
{
    m_undoStack.setUndoLimit(undoSteps);
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

void Document::edit(const QString& what, const Change& change, Marking marking)
{
    Scenario after = m_scenario;
    change(after);
    if (after == m_scenario)
        return;
    validate(after);
    if (marking == Marking::AsEntered)
        markEntered(after, m_scenario, QDate::currentDate());
    m_undoStack.push(new ChangeCommand(*this, what, std::move(after)));
}

void Document::enter(const QString& what, const InputRef& ref, const Value& value)
{
    QStringList notes;
    edit(what, [&](Scenario& scenario) {
        setInput(scenario, ref, value);
        notes = followUpWith(shippedCatalog(), LeftOut::IsFilled)(scenario, ref, ref.get(m_scenario));
        if (ref.input != &inputOf<&Option::discount>() || m_steering.hold != Hold::Spend)
            return;
        holdSpend(scenario, m_scenario);
        if (const Format format(scenario.currency); scenario.averageGpus() != m_scenario.averageGpus())
            notes
                << tr("Your spend stays at %1 a month, so with this discount it buys %2 and not %3. To keep the GPUs instead, undo this and switch the padlock to “Same peak”.")
                       .arg(format.wholeMoney(monthlySpend(scenario)),
                            format.rounded(scenario.averageGpus(), Unit::Gpus),
                            format.rounded(m_scenario.averageGpus(), Unit::Gpus));
    });
    if (!notes.isEmpty())
        emit noted(notes.join(u' '));
}

void Document::adopt(const Scenario& scenario)
{
    const QString selected = m_scenario.workloads.at(m_steering.workload).id;
    m_scenario = scenario;
    m_steering.workload = m_scenario.findWorkload(selected).value_or(m_scenario.largestWorkload());
    if (!m_inGesture)
        m_scales = sliderScales(m_scenario, m_steering.workload);
    emit changed();
}

void Document::beginGesture()
{
    if (!std::exchange(m_inGesture, true))
        ++m_gestureCount;
}

void Document::endGesture()
{
    if (!std::exchange(m_inGesture, false))
        return;
    if (const PerSlider<Scale> scales = sliderScales(m_scenario, m_steering.workload); scales != m_scales) {
        m_scales = scales;
        emit changed();
    }
    emit gestureEnded();
}

void Document::setSteering(const Steering& steering)
{
    if (steering == m_steering)
        return;
    m_steering = steering;
    m_scales = sliderScales(m_scenario, m_steering.workload);
    emit changed();
}

void Document::replace(const Scenario& scenario, const FileOrigin& origin)
{
    m_inGesture = false;
    m_scenario = scenario;
    m_origin = origin;
    m_steering.workload = m_scenario.largestWorkload();
    m_scales = sliderScales(m_scenario, m_steering.workload);
    m_undoStack.clear();
    emit replaced();
    emit changed();
    emit fileStateChanged();
}

void Document::markSaved(const FileOrigin& origin)
{
    m_origin = origin;
    m_undoStack.setClean();
    emit fileStateChanged();
}

void Document::markUnsaved()
{
    m_undoStack.resetClean();
}

} // namespace rackoner
