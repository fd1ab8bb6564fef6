#include "ui/pages/migration/scope_view.h"

#include "model/text/migration_text.h"
#include "ui/widgets/card.h"

namespace rackoner {

ScopeView::ScopeView(Workbench& bench, OptionChooser& chooser)
    : OptionView(bench, chooser), m_table(makeTable("scopes")),
      m_splitOff(
          namedButton("splitOffInference", tr("Mark %1 as inference").arg(Format({}).percent(assumedInferenceShare)))),
      m_choices{namedButton("moveEverything", tr("Move everything")),
                namedButton("moveTraining", tr("Move only training"))}
{
    QWidget* choices = rowOf({{new QWidget, 1}, {m_choices.front(), 0}, {m_choices.back(), 0}});
    arrange(
        {m_splitOff},
        pageOf({rowOf(
            {{titledCard(tr("Everything, or only training"),
                         tr("Each is sized afresh. Inference that stays runs on the overflow option, or on demand"),
                         columnOf({m_table, choices})),
              3},
             {titledCard(
                  tr("Syncing weights"),
                  tr("In a split, each new model has to be uploaded to inference. The guides give 1% to 2% of training time, with both in one region, and 1.5% is used until you give your own"),
                  makeInputs<&Option::weightSyncShare, &Option::weightSyncTb>()),
              2}})}));
    for (const Scope scope : {Scope::Everything, Scope::OnlyTraining}) {
        QPushButton* button = m_choices[static_cast<size_t>(scope)];
        connect(button, &QPushButton::clicked, this, [this, scope, button] {
            editOption(button->text(), [&](Scenario& scenario, int option) { setScope(scenario, option, scope); });
        });
    }
    connect(m_splitOff, &QPushButton::clicked, this,
            [this] { this->bench().tryEdit(m_splitOff->text(), splitOffInference); });
}

JobRunner::Job ScopeView::jobAbout(const Subject& subject)
{
    return [this, subject](const JobControl&) -> JobRunner::Delivery {
        return [this, subject, comparison = compareScopes(subject.scenario, subject.option)] {
            const Scenario& scenario = subject.scenario;
            const bool isDedicated = scenario.options[subject.option].isDedicated();
            const bool onlyTrains =
                std::ranges::count(scenario.workloads, WorkloadKind::Inference, &Workload::kind) == 0;
            m_splitOff->setVisible(isDedicated && onlyTrains);
            if (!comparison)
                return showOnly(
                    !isDedicated
                        ? tr("An option that is paid by the hour takes all the work. Choose a commitment, a lease or own hardware to compare a split.")
                    : onlyTrains
                        ? tr("All the work is training. To compare a split, mark a part of it as inference, and then size both on the Options page.")
                        : tr("There is no training to move on its own."));
            setFinding(scopeSentence(*comparison));
            setVariants([this, scopes = std::array{comparison->scopes.front().scenario,
                                                   comparison->scopes.back().scenario}](int scope) {
                return Variant{scopes[scope], m_choices[scope]->text()};
            });
            m_table->setText(scopeTable(*comparison));
            for (size_t scope = 0; scope < m_choices.size(); ++scope)
                m_choices[scope]->setEnabled(!haveSameInputs(comparison->scopes[scope].scenario, scenario));
        };
    };
}

} // namespace rackoner
