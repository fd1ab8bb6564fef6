#include "ui/dialogs/report/report_form.h"

#include "model/base/error.h"
#include "model/base/format.h"
#include "model/base/text.h"
#include "model/export/board_report/disclosure.h"
#include "model/export/board_report/suggestions.h"
#include "model/storage/scenario_file.h"
#include "ui/dialogs/report/proposal_form.h"
#include "ui/inputs/fiscal_year_chooser.h"
#include "ui/inputs/input_control.h"
#include "ui/pdf/logo.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/scroll_page.h"
#include "ui/widgets/value_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace rackoner {
namespace {

QFormLayout* formIn(QWidget* page)
{
    auto* form = new QFormLayout(page);
    form->setContentsMargins({});
    form->setHorizontalSpacing(10);
    form->setVerticalSpacing(4);
    return form;
}

QLabel* formHeading(const QString& text)
{
    QLabel* heading = plainLabel(text, TextRole::Strong);
    heading->setContentsMargins(0, 8, 0, 0);
    return heading;
}

} // namespace

ReportForm::ReportForm(Document& document, LiveResults& results)
    : m_document(document), m_results(results), m_controls(*new ReportControls(document, this))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tabbedPage("reportSettings",
                                 {{tr("Proposal"), scrolled(new ProposalForm(m_controls, results))},
                                  {tr("Words"), scrolled(makeWords())},
                                  {tr("Contents"), scrolled(makeContents())},
                                  {tr("Look"), scrolled(makeLook())}},
                                 {}));
    connect(&m_controls, &ReportControls::problemChanged, this, &ReportForm::problemChanged);
}

QWidget* ReportForm::makeWords()
{
    auto* page = new QWidget;
    QFormLayout* form = formIn(page);
    const auto add = [&](const QString& label, const char* name, ReportControls::Words words,
                         const QString& placeholder) {
        form->addRow(underLabel(label, m_controls.makeParagraphs(name, words, placeholder)));
    };
    add(tr("Background"), "reportBackground", &Proposal::background, tr("Why this comes to the board now"));
    add(tr("Source of funds"), "reportFunds", &Proposal::sourceOfFunds,
        tr("The budget or the financing that pays for it"));
    add(tr("Other risks that you see"), "reportRisks", &Proposal::ownRisks,
        tr("One to a line, with what you will do about it"));
    add(tr("Next steps"), "reportNextSteps", &Proposal::nextSteps, tr("Who does what, and by when"));
    add(tr("Note"), "reportNote", &ReportSettings::note, tr("For the foot of page one"));
    return page;
}

QWidget* ReportForm::makeLook()
{
    auto* page = new QWidget;
    QFormLayout* form = formIn(page);
    ValueBox* title = m_controls.makeLine("reportTitle", &ReportSettings::title);
    title->setPlaceholderText(oneLine(m_document.scenario().title));
    form->addRow(tr("Title"), title);
    form->addRow(tr("Organization"), m_controls.makeLine("reportOrganization", &ReportSettings::organization));
    form->addRow(tr("Author"), m_controls.makeLine("reportAuthor", &ReportSettings::author));
    form->addRow(tr("Date"), makeDate());
    form->addRow(tr("Logo"), makeLogo());
    form->addRow(tr("First month"), new InputControl(m_document, {&inputOf<&Scenario::firstMonth>()}));
    QComboBox* fiscalYear = makeFiscalYearChooser(m_document);
    form->addRow(fiscalYear->accessibleName(), fiscalYear);
    QStringList languages{tr("As the window")};
    for (int i = 0; i < languageCount; ++i)
        languages << ownNameOf(static_cast<Language>(i));
    form->addRow(
        tr("Language"),
        m_controls.makeList(
            "reportLanguage", languages,
            [](const ReportSettings& report) { return report.language ? static_cast<int>(*report.language) + 1 : 0; },
            [](ReportSettings& report, int index) {
                report.language = index == 0 ? std::nullopt : std::optional(static_cast<Language>(index - 1));
            }));
    form->addRow(tr("Paper"), m_controls.makeList(
                                  "reportPaper", labelsOf(choicesOf(Paper{})),
                                  [](const ReportSettings& report) { return static_cast<int>(report.paper); },
                                  [](ReportSettings& report, int index) { report.paper = static_cast<Paper>(index); }));

    return page;
}

QWidget* ReportForm::makeContents()
{
    auto* page = new QWidget;
    QFormLayout* form = formIn(page);
    QWidget* onePage = m_controls.makeCheck("reportOnePage", tr("One page only"), &ReportSettings::onePage,
                                            [](ReportSettings& report, bool on) { report.onePage = on; });
    onePage->setFont(fontFor(TextRole::Strong));
    form->addRow(onePage);
    for (int i = 0; i < reportSectionCount; ++i) {
        if (i == static_cast<int>(usualSections.count()))
            form->addRow(formHeading(tr("Appendices")));
        form->addRow(makeSection(static_cast<ReportSection>(i)));
    }
    addAttachment(*form);
    return page;
}

QWidget* ReportForm::makeSection(ReportSection section)
{
    const auto place = static_cast<size_t>(section);
    const QString label = labelOf(choiceOf(section));
    QCheckBox* check = m_controls.makeCheck(
        "section_" + keyOf(section), label, [place](const ReportSettings& report) { return report.sections[place]; },
        [place](ReportSettings& report, bool on) { report.sections[place] = on; });
    m_controls.follow([check](const ReportSettings& report) { check->setEnabled(!report.onePage); });
    const auto suggest = [this, check, section, label] {
        const Evaluation* evaluation = m_results.evaluation();
        const std::optional<int> row = evaluation ? rowToPropose(*evaluation) : std::nullopt;
        const std::vector<SuggestedAppendix> all =
            row ? suggestedAppendices(*evaluation, *row) : std::vector<SuggestedAppendix>();
        const auto found = std::ranges::find(all, section, &SuggestedAppendix::section);
        check->setText(found == all.end() ? label : tr("%1 (suggested)").arg(label));
        check->setToolTip(found == all.end() ? QString() : toolTipOf(found->why));
    };
    suggest();
    connect(&m_results, &LiveResults::evaluated, check, suggest);
    return check;
}

void ReportForm::addAttachment(QFormLayout& form)
{
    form.addRow(formHeading(tr("Attached to the PDF")));
    QWidget* printed = m_controls.makeCheck("reportAttach", tr("The inputs that it prints"), attachesInputs,
                                            [](ReportSettings& report, bool on) { report.attachesScenario = on; });
    printed->setToolTip(toolTipOf(tr(
        "Whoever has the PDF can then open it in Rackoner and check the numbers. It takes the appendix “Every input”.")));
    form.addRow(printed);
    m_whole = new QCheckBox(tr("The whole scenario file, this once"));
    m_whole->setObjectName("reportAttachWhole");
    form.addRow(m_whole);
    QLabel* parts = plainLabel({}, TextRole::Small, theme().caution, Wrap::Yes);
    parts->setObjectName("reportUnprinted");
    form.addRow(parts);

    const auto show = [this, printed, parts] {
        const Scenario& scenario = m_document.scenario();
        printed->setEnabled(scenario.report.has(ReportSection::Assumptions) && !m_whole->isChecked());
        const QStringList unprinted = m_whole->isChecked() ? unprintedParts(scenario) : QStringList();
        parts->setText(tr("Whoever gets this file also gets:") + u'\n' + bulleted(unprinted));
        parts->setHidden(unprinted.isEmpty());
    };
    m_controls.follow([show](const ReportSettings&) { show(); });
    connect(m_whole, &QCheckBox::toggled, this, [show, parts] {
        show();
        // Once the layout has made room for it.
        QTimer::singleShot(20, parts, [parts] { scrollIntoView(*parts, parts->rect().bottomLeft()); });
    });
}

Attachment ReportForm::attachment() const
{
    return m_whole->isChecked() ? Attachment::WholeScenario : usualAttachment(m_document.scenario().report);
}

bool ReportForm::commit()
{
    return m_controls.commit() && ValueBox::commitAll(*this);
}

QWidget* ReportForm::makeDate()
{
    const QString advice = tr("Write it like %1, or leave it empty.").arg(QDate::currentDate().toString(Qt::ISODate));
    ValueBox* box = m_controls.makeBox("reportDate", [this, advice](const QString& text) {
        const QDate date = QDate::fromString(text.trimmed(), QStringLiteral("yyyy-MM-dd"));
        if (!date.isValid() && !text.trimmed().isEmpty())
            throw Error(advice);
        m_controls.edit([&](ReportSettings& report) { report.date = date; });
    });
    box->setPlaceholderText(tr("The day of the export"));
    box->setToolTip(toolTipOf(advice));
    m_controls.follow([box](const ReportSettings& report) { box->showValue(report.date.toString(Qt::ISODate)); });
    return box;
}

QLayout* ReportForm::makeLogo()
{
    QPushButton* choose = linkButton({});
    choose->setObjectName("reportLogo");
    QPushButton* remove = linkButton(tr("Remove"));
    m_controls.follow([choose, remove](const ReportSettings& report) {
        choose->setText(report.logo.isEmpty() ? tr("Choose a picture…") : tr("Choose another…"));
        remove->setEnabled(!report.logo.isEmpty());
    });
    connect(choose, &QPushButton::clicked, this, [this] {
        askWhichToOpen(*this, tr("Choose a logo"), tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif)"),
                       [this](const QString& path) {
                           m_controls.tryEdit([&](ReportSettings& report) { report.logo = logoFrom(path); });
                       });
    });
    connect(remove, &QPushButton::clicked, this,
            [this] { m_controls.tryEdit([](ReportSettings& report) { report.logo.clear(); }); });
    auto* line = new QHBoxLayout;
    line->addWidget(choose);
    line->addStretch();
    line->addWidget(remove);
    return line;
}

} // namespace rackoner
