#pragma once

#include "model/explain/explanation.h"
#include "ui/document/ghost.h"
#include "ui/document/live_results.h"
#include "ui/document/store.h"

namespace rackoner {

/// A number to explain: of the open scenario or, for a point on a chart, of a variant that `caption` describes.
struct ExplainRequest {
    Topic topic;
    std::optional<Scenario> variant = {};
    QString caption = {};
};

/// What all pages share, and the requests by which one leads to another.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Scenario scenario) : document(std::move(scenario)), results(document), ghost(document) {}

    /// Like Document::edit, but says why it failed, and returns whether it worked.
    bool tryEdit(const QString& what, const Document::Change& change,
                 Document::Marking marking = Document::Marking::AsEntered);

    /// Calls `choose` once the results are current, and again for each scenario that is opened while `owner` lives.
    void preselect(QObject& owner, const std::function<void(const Evaluation&)>& choose);

    /// Under a name that says how it differs from the first pin.
    bool pinNow();
    /// Gives the scenario these inputs, as one undoable step.
    void switchTo(const Pin& pin);

    Document document;
    LiveResults results;
    Ghost ghost;
    Store store;

signals:
    void explainRequested(const rackoner::ExplainRequest& request);
    void editRequested(const rackoner::InputRef& input);
    void catalogRequested();
    void importRequested();
    void editRefused(const QString& message);
    /// A switch has replaced inputs that no pin holds.
    void unpinnedStateLeft(const rackoner::Scenario& left);
};

} // namespace rackoner
