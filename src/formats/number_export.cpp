#include "formats/number_export.h"

#include "formats/number_text.h"
#include "formats/refusal.h"
#include "formats/zip_writer.h"
#include "stepping/odometer.h"

#include <QCoreApplication>

namespace ws {
namespace {

using namespace stepping;

struct NumberExport {
    Q_DECLARE_TR_FUNCTIONS(NumberExport)
};

/// The bytes that a range takes as text. Past `most` it throws `refusal`, with the two sizes filled in.
qint64 sizeWithin(const Range& range, qint64 most, const QString& refusal)
{
    Number size;
    for (int length = range.shortest(); length <= range.longest(); ++length)
        size += range.countOfLength(length) * (length + 1);
    if (size <= most)
        return size.convert_to<qint64>();
    const QString tooMany = size > std::numeric_limits<qint64>::max()
                                ? NumberExport::tr("over 10^%1 bytes").arg(numberText(size).size() - 1)
                                : sizeText(size.convert_to<qint64>());
    throw Refusal(refusal.arg(tooMany, sizeText(most)));
}

/// Has `append(out, index, digits)` write each number and return its end, and passes that on in blocks.
template <class Append>
void stream(const Range& range, const ByteSink& sink, const CancelToken& token, Append append)
{
    constexpr int blockSize = 65'536;
    constexpr int mostBesideDigits = 200;
    if (range.count() == 0)
        return;
    // No machine will live to see 2^64 lines.
    const auto count =
        std::min<Number>(range.count(), std::numeric_limits<std::uint64_t>::max()).convert_to<std::uint64_t>();
    std::vector<char> block(blockSize + range.longest() + mostBesideDigits);
    char* out = block.data();
    Odometer odometer(range.sequence(), range.at(1));
    for (std::uint64_t index = 1;; ++index, odometer.advance()) {
        out = append(out, index, odometer.digits());
        if (index < count && out - block.data() < blockSize)
            continue;
        token.advance(static_cast<double>(index), static_cast<double>(count));
        sink({block.data(), std::exchange(out, block.data())});
        if (index == count)
            return;
    }
}

QByteArray relationship(const QByteArray& type, const QByteArray& target)
{
    return R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)"
           R"(<Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/)" +
           type + R"(" Target=")" + target + R"("/></Relationships>)";
}

} // namespace

void writeNumbers(const Range& range, const ByteSink& sink, const CancelToken& token)
{
    stream(range, sink, token, [](char* out, std::uint64_t, const Digits& digits) {
        out = std::copy(digits.begin(), digits.end(), out);
        *out = '\n';
        return out + 1;
    });
}

qint64 exportedSize(const Range& range)
{
    constexpr qint64 mostBytes = qint64{1} << 40;
    return sizeWithin(
        range, mostBytes,
        NumberExport::tr("The list would take %1, and at most %2 can be exported. Choose a smaller range."));
}

QString copiedNumbers(const Range& range, const Number& first, const Number& last, const CancelToken& token)
{
    constexpr qint64 mostBytes = 16 << 20;
    const Rule rule = range.rule();
    const Range part(rule, fromDigits(range.at(first), rule.base), fromDigits(range.at(last), rule.base));
    QByteArray text;
    text.reserve(
        sizeWithin(part, mostBytes, NumberExport::tr("The selection takes %1, and at most %2 can be copied.")));
    const ByteSink collect = [&text](QByteArrayView bytes) { text.append(bytes); };
    writeNumbers(part, collect, token);
    return QString::fromLatin1(text.chopped(1));
}

void writeWorkbook(const Range& range, const ByteSink& sink, const CancelToken& token)
{
    if (range.count() > mostNumbersInWorkbook)
        throw Refusal(
            NumberExport::tr(
                "A spreadsheet holds at most %1 numbers. Export these as text, or choose a smaller range.")
                .arg(grouped(mostNumbersInWorkbook)));

    const QByteArray sheets = R"(xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main")";
    const QByteArray type = R"(ContentType="application/vnd.openxmlformats-)";
    ZipWriter zip(sink);
    zip.add("[Content_Types].xml", R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
                                   R"(<Default Extension="rels" )" +
                                       type +
                                       R"(package.relationships+xml"/>)"
                                       R"(<Override PartName="/xl/workbook.xml" )" +
                                       type +
                                       R"(officedocument.spreadsheetml.sheet.main+xml"/>)"
                                       R"(<Override PartName="/xl/worksheets/sheet1.xml" )" +
                                       type + R"(officedocument.spreadsheetml.worksheet+xml"/></Types>)");
    zip.add("_rels/.rels", relationship("officeDocument", "xl/workbook.xml"));
    zip.add("xl/_rels/workbook.xml.rels", relationship("worksheet", "worksheets/sheet1.xml"));
    zip.add("xl/workbook.xml",
            "<workbook " + sheets +
                R"( xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">)"
                R"(<sheets><sheet name="Stepping numbers" sheetId="1" r:id="rId1"/></sheets></workbook>)");
    zip.add("xl/worksheets/sheet1.xml", [&](const ByteSink& sheet) {
        const QByteArray width = QByteArray::number(std::clamp(range.longest() + 3, 12, 120));
        sheet(
            "<worksheet " + sheets + R"(><cols><col min="2" max="2" customWidth="1" width=")" + width +
            R"("/></cols><sheetData>)"
            R"(<row><c t="inlineStr"><is><t>index</t></is></c><c t="inlineStr"><is><t>number</t></is></c></row>)");
        stream(range, sheet, token, [](char* out, std::uint64_t index, const Digits& digits) {
            const std::string row = "<row><c><v>" + std::to_string(index) + R"(</v></c><c t="inlineStr"><is><t>)" +
                                    digits + "</t></is></c></row>";
            return std::copy(row.begin(), row.end(), out);
        });
        sheet("</sheetData></worksheet>");
    });
    zip.finish();
}

} // namespace ws
