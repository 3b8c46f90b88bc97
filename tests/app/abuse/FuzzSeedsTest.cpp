#include "tests/fuzz/Readers.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace rehearsal::test {

class FuzzSeedsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Among them is each input that once broke a reader. A reader that fails ends the program.
    void everyReaderSurvivesItsSeeds()
    {
        for (const auto& [name, read] : fuzzedReaders()) {
            const std::vector<std::string> seeds = [&, &name = name] {
                std::vector<std::string> paths;
                for (const QFileInfo& file : QDir(QString::fromStdString(REHEARSAL_SOURCE "/tests/fuzz/seeds/" + name))
                                                 .entryInfoList(QDir::Files))
                    paths.push_back(file.filePath().toStdString());
                return paths;
            }();
            QVERIFY2(!seeds.empty(), name.c_str());
            for (const std::string& seed : seeds)
                read(readFile(seed));
        }
    }
};

namespace {
const int fuzzSeedsTest = registered<FuzzSeedsTest>();
}

} // namespace rehearsal::test

#include "FuzzSeedsTest.moc"
