#include "ui/pages/decide/matrix_card.h"

#include "model/text/matrix_text.h"
#include "ui/pages/decide/thresholds_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>

namespace rackoner {

MatrixCard::MatrixCard(Document& document, LiveResults& results)
    : m_document(document), m_results(results), m_lean(new Chip), m_showAll(linkButton({})),
      m_checks(new LiveText(TextRole::Small, theme().muted, 1, 6))
{
    using Width = TableColumn::Width;
    m_table = new Table({
        {tr("Rule"), {}, Qt::AlignLeft},
        {tr("Yours"), {}, Qt::AlignLeft},
        {tr("Band"), tr("The part of the rule that your value falls in."), Qt::AlignLeft, Width::Optional},
        {tr("Cloud") + u'\t' + tr("Metal"),
         tr("Which way it leans: to the cloud, or to bare metal. A ring marks a rule that leans strongly, or decides."),
         Qt::AlignLeft, Width::Stretching, 90},
    });
    m_table->setObjectName("matrix");
    m_table->setAccessibleName(tr("Decision matrix"));
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_lean->setObjectName("lean");
    m_checks->setObjectName("matrixChecks");
    m_showAll->setObjectName("showAllRules");
    m_showAll->setCheckable(true);
    QPushButton* thresholds = linkButton(tr("Edit thresholds…"));
    thresholds->setObjectName("editThresholds");

    QLabel* title = plainLabel(tr("Decision matrix"), TextRole::Heading);
    title->setToolTip(
        toolTipOf(tr("The trade’s rules of thumb. They stand beside the verdict, and never vote in it.")));
    title->setFixedHeight(22);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(6, 0, 6, 0);
    heading->addWidget(title, 1);
    heading->addWidget(m_lean);
    auto* checks = new QHBoxLayout;
    checks->setContentsMargins(6, 4, 6, 2);
    checks->addWidget(m_checks);
    auto* links = new QHBoxLayout;
    links->addWidget(m_showAll);
    links->addStretch();
    links->addWidget(thresholds);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(cardPadding - QMargins(6, 0, 6, 4));
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(m_table);
    column->addLayout(checks);
    column->addStretch();
    column->addLayout(links);

    connect(thresholds, &QPushButton::clicked, this, [this] { (new ThresholdsDialog(m_document, this))->open(); });
    connect(m_showAll, &QPushButton::toggled, this, &MatrixCard::refresh);
    connect(&results, &LiveResults::evaluated, this, &MatrixCard::refresh);
    connect(&results, &LiveResults::stalenessChanged, this,
            [this] { setVeiled(*m_table, m_results.isEvaluationStale()); });
    connect(&document, &Document::gestureEnded, this, &MatrixCard::refresh);
    refresh();
}

void MatrixCard::refresh()
{
    const Evaluation* evaluation = m_results.evaluation();
    if (!evaluation)
        return;
    QList<TableRow> rows;
    for (const MatrixRow& row : evaluation->matrix.rows) {
        if (row.lean == Lean::Neutral && !m_showAll->isChecked())
            continue;
        const MatrixRowText text = matrixRowText(*evaluation, row);
        rows.append({static_cast<int>(row.rule),
                     {{text.name, text.rule},
                      {text.value, text.rule},
                      {text.band, text.rule, Emphasis::Muted},
                      {text.lean, text.lean, Emphasis::Plain, LeanMark{row.lean, row.strength}}}});
    }
    m_table->setRows(rows);
    m_lean->set(overallLeanText(evaluation->matrix.lean), theme().text, theme().page);
    m_checks->setText((splitPatternSentence(evaluation->matrix) + u'\n' + ownOrLeaseSentence(*evaluation)).trimmed());
    m_showAll->setText(m_showAll->isChecked() ? tr("Show only the rules that lean")
                                              : tr("Show all %n rule(s)", nullptr, ruleCount));
    if (!m_document.isInGesture()) {
        m_table->relax();
        m_checks->relax();
    }
}

} // namespace rackoner
