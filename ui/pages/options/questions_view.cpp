#include "ui/pages/options/questions_view.h"

#include "model/explain/doubts.h"
#include "model/text/questions.h"
#include "ui/inputs/input_row.h"
#include "ui/inputs/quote_bindings.h"
#include "ui/style/text_painting.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/option_chooser.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>

namespace rackoner {

QuestionsView::QuestionsView(Workbench& bench, OptionChooser& chooser)
    : RebuiltView(bench.document), m_bench(bench), m_chooser(chooser)
{
    connect(&chooser, &OptionChooser::chosen, this, &QuestionsView::rebuildIfNeeded);
}

QList<int> QuestionsView::shape() const
{
    return RebuiltView::shape() << m_chooser.option().value_or(0);
}

void QuestionsView::build(QVBoxLayout& column)
{
    const int option = m_chooser.option().value_or(0);
    column.setSpacing(cardGap);
    column.addWidget(makeSummary(option));
    QString topic;
    QVBoxLayout* rows = nullptr;
    for (const VendorQuestion& question : questionsFor(m_bench.document.scenario(), option)) {
        if (std::exchange(topic, question.topic) != question.topic || !rows) {
            auto* card = new Card;
            rows = new QVBoxLayout(card);
            rows->setContentsMargins(cardPadding + QMargins(0, 0, 0, 4));
            rows->setSpacing(8);
            rows->addWidget(plainLabel(topic, TextRole::Heading));
            column.addWidget(card);
        }
        rows->addLayout(makeRow(question));
    }
    column.addStretch();
}

QWidget* QuestionsView::makeSummary(int option)
{
    QLabel* count = plainLabel({}, TextRole::Heading);
    QLabel* traps = plainLabel({}, TextRole::Body, theme().caution, Wrap::Yes);
    count->setObjectName("openQuestions");
    traps->setObjectName("traps");
    auto* copy = new QPushButton;
    copy->setObjectName("copyRequest");
    const auto show = [this, option, count, traps, copy] {
        const Scenario& scenario = m_bench.document.scenario();
        if (option >= scenario.options.size())
            return;
        QStringList texts;
        for (const Trap& trap : trapsOf(scenario, option))
            texts << tr("Warning: %1").arg(trap.text);
        count->setText(tr("%n open question(s)", nullptr, unansweredCount(scenario, option)));
        traps->setText(texts.join(u'\n'));
        traps->setVisible(!texts.isEmpty());
        copy->setText(tr("Copy as a request"));
    };
    connect(copy, &QPushButton::clicked, this, [this, option, copy] {
        QGuiApplication::clipboard()->setText(vendorRequest(m_bench.document.scenario(), option));
        copy->setText(tr("Copied"));
    });

    auto* card = new Card;
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(count);
    words->addWidget(plainLabel(
        tr("Until a question is answered, an estimate stands in. Type the answer, or tick a value that the vendor has confirmed."),
        TextRole::Small, theme().muted, Wrap::Yes));
    words->addWidget(traps);
    auto* line = new QHBoxLayout(card);
    line->setContentsMargins(cardPadding);
    line->addLayout(words, 1);
    line->addWidget(copy);
    show();
    connect(&m_bench.document, &Document::changed, card, show);
    return card;
}

QLayout* QuestionsView::makeRow(const VendorQuestion& question)
{
    const InputRef ref = question.input;
    Binding binding = quoteBinding(ref);
    binding.help = tr("%1: %2", "an input and its help").arg(binding.shownLabel(), binding.shownHelp());
    binding.label = question.text;

    auto* answered = new QCheckBox;
    answered->setObjectName(QLatin1String(ref.input->key) + "Answered");
    answered->setFixedWidth(textWidth(TextRole::Body, tr("Answered")) + 36);
    const auto show = [this, ref, answered] {
        const Scenario& scenario = m_bench.document.scenario();
        answered->setChecked(ref.owner().existsIn(scenario) && isAnswered(scenario, ref));
        answered->setText(answered->isChecked() ? tr("Answered") : tr("Open", "a question"));
        setTextColor(*answered, answered->isChecked() ? theme().muted : theme().caution);
    };
    show();
    connect(&m_bench.document, &Document::changed, answered, show);
    connect(answered, &QCheckBox::clicked, this, [this, ref](bool on) {
        const Source source{on ? Origin::Entered : Origin::Assumed, {}, QDate::currentDate().toString(Qt::ISODate)};
        m_bench.tryEdit(ref.input->label(), [&](Scenario& scenario) { ref.setSource(scenario, source); });
    });
    auto* line = new QHBoxLayout;
    line->setSpacing(14);
    line->addWidget(new InputRow(m_bench.document, binding, InputRow::Detail::Full), 1);
    line->addWidget(answered);
    return line;
}

} // namespace rackoner
