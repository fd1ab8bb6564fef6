#include "model/scenario/inputs/pasted_demand.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/inputs/list_rules.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"

#include <QRegularExpression>

namespace rackoner {

namespace {

using Cells = QList<QStringList>;

/// A row for each month.
Cells cellsIn(const QString& text)
{
    static const QRegularExpression lineEnd(QStringLiteral("\r\n?|\n"));
    Cells rows;
    for (const QString& line : text.split(lineEnd)) {
        QStringList cells = line.split(text.contains(u'\t') ? u'\t' : u';');
        for (QString& cell : cells)
            cell = oneLine(cell).remove(u'"').trimmed();
        while (cells.size() > 1 && cells.back().isEmpty())
            cells.removeLast();
        if (!rows.isEmpty() || !cells.back().isEmpty())
            rows << cells;
    }
    while (!rows.isEmpty() && rows.back().back().isEmpty())
        rows.removeLast();
    if (rows.isEmpty() || rows.size() > 2 || rows.back().size() <= rows.size())
        return rows;
    Cells turned(std::max(rows.front().size(), rows.back().size()));
    for (int month = 0; month < countOf(turned); ++month) {
        for (const QStringList& row : std::as_const(rows))
            turned[month] << row.value(month);
    }
    return turned;
}

/// How many months after `firstMonth` the labels begin. Nothing unless they are months that follow each other.
std::optional<int> startOf(const QStringList& labels, QDate firstMonth, const QLocale& locale)
{
    const auto startIf = [&](const auto& monthOf) -> std::optional<int> {
        const std::optional<int> start = monthOf(labels.front());
        for (int i = 1; start && i < countOf(labels); ++i) {
            if (monthOf(labels[i]) != *start + i)
                return std::nullopt;
        }
        return start;
    };
    for (const QLocale& language : {locale, QLocale(QLocale::English)}) {
        for (const char* pattern :
             {"yyyy-M", "yyyy-M-d", "yyyy/M", "yyyy/M/d", "M/yyyy", "M.yyyy", "d.M.yyyy", "M/d/yyyy", "d/M/yyyy",
              "M/d/yy", "d/M/yy", "MMM yyyy", "MMMM yyyy", "MMM-yyyy", "MMM-yy", "MMM yy", "d-MMM-yy", "yyyy年M月"}) {
            const QString form = QString::fromUtf8(pattern);
            const std::optional<int> start = startIf([&](const QString& label) {
                // Qt reads a year of two digits as one of the 1900s.
                const QDate date = language.toDate(label, form).addYears(form.contains(u"yyyy") ? 0 : 100);
                return date.isValid() ? std::optional(monthsFrom(firstMonth, date)) : std::nullopt;
            });
            if (start)
                return start;
        }
    }
    static const QRegularExpression numbered(QStringLiteral("^(?:M|Month |Monat |Mois )?(\\d{1,3})$"),
                                             QRegularExpression::CaseInsensitiveOption);
    return startIf([](const QString& label) {
        const int number = numbered.match(label).captured(1).toInt();
        return number > 0 ? std::optional(number - 1) : std::nullopt;
    });
}

} // namespace

double parseMonthsDemand(const QString& cell, const QString& where, const Format& format)
{
    if (cell.isEmpty())
        throw errorAbout(where, Error(Text::tr("A month is empty. Write 0 if it has no demand.")));
    try {
        return parseBoxNumber(cell, Unit::Gpus, {0, maxPeakGpus}, format);
    } catch (const Error& error) {
        throw errorAbout(where, error);
    }
}

QList<double> parsePastedDemand(const QString& text, QDate firstMonth, const Format& format)
{
    constexpr int longestText = 100'000;
    Cells rows = cellsIn(text.left(longestText));
    if (text.size() > longestText || rows.size() > mostMonthlyFactors + 1)
        throw Error(Text::tr("It can have at most %1 entries.").arg(mostMonthlyFactors));
    // A heading may name a GPU model, but does not begin as a number does.
    if (!rows.isEmpty() && !rows.front().back().isEmpty() && rows.front().back().front().isLetter())
        rows.removeFirst();
    if (rows.isEmpty())
        throw Error(Text::tr("There are no numbers to paste. Copy a column or a row of GPUs by month first."));
    const qsizetype columns = std::ranges::max(rows, {}, &QStringList::size).size();
    if (columns > 2)
        throw Error(Text::tr(
            "There are several series of numbers. Copy only that of this workload, with or without its months."));

    QList<double> gpus;
    QStringList labels;
    for (const QStringList& row : std::as_const(rows)) {
        gpus << parseMonthsDemand(row.value(columns - 1), Text::tr("Month %1").arg(gpus.size() + 1), format);
        labels << row.front();
    }
    const std::optional<int> start = columns == 1 ? 0 : startOf(labels, firstMonth, format.locale());
    if (!start)
        throw Error(
            Text::tr(
                "“%1” to “%2” are not months that follow each other. Write them like 2027-03, or copy only the numbers.")
                .arg(isolated(labels.front()), isolated(labels.back())));
    if (*start > 0 || -*start >= gpus.size())
        throw Error(Text::tr("The table runs from “%1” to “%2”, but has to include the plan’s first month, %3.")
                        .arg(isolated(labels.front()), isolated(labels.back()), monthKey(firstMonth)));
    return gpus.mid(-*start);
}

} // namespace rackoner
