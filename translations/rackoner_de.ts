<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Text</name>
    <message>
        <source>List the catalog’s prices, import price lists, or extend its instance types.</source>
        <translation>Listet die Preise des Katalogs auf, importiert Preislisten oder ergänzt seine Instanztypen.</translation>
    </message>
    <message>
        <source>Only this GPU.</source>
        <translation>Nur diese GPU.</translation>
    </message>
    <message>
        <source>Only prices that hold in this region.</source>
        <translation>Nur Preise, die in dieser Region gelten.</translation>
    </message>
    <message>
        <source>Only rows that meet at least this level.</source>
        <translation>Nur Zeilen, die mindestens diese Stufe erfüllen.</translation>
    </message>
    <message>
        <source>Say what to do with the catalog: list, import or types.</source>
        <translation>Geben Sie an, was mit dem Katalog geschehen soll: list, import oder types.</translation>
    </message>
    <message>
        <source>Whose prices they are, if the list does not say.</source>
        <translation>Wessen Preise es sind, falls die Liste es nicht angibt.</translation>
    </message>
    <message>
        <source>Their date, if the list does not say. By default, the file’s.</source>
        <translation>Ihr Datum, falls die Liste es nicht angibt. Standard: das der Datei.</translation>
    </message>
    <message>
        <source>Leave the outliers out, in place of marking them.</source>
        <translation>Ausreißer weglassen, statt sie zu markieren.</translation>
    </message>
    <message>
        <source>Show what would be added, and add nothing.</source>
        <translation>Zeigen, was hinzukäme, aber nichts hinzufügen.</translation>
    </message>
    <message>
        <source>Name the files to import.</source>
        <translation>Nennen Sie die zu importierenden Dateien.</translation>
    </message>
    <message numerus="yes">
        <source>%n price(s) are outliers. Check them before use.</source>
        <translation>
            <numerusform>%n Preis ist ein Ausreißer. Prüfen Sie ihn vor der Verwendung.</numerusform>
            <numerusform>%n Preise sind Ausreißer. Prüfen Sie sie vor der Verwendung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prices stored in the catalog: %1.</source>
        <translation>Im Katalog gespeicherte Preise: %1.</translation>
    </message>
    <message>
        <source>List or extend the instance types by which bills are read.</source>
        <translation>Listet die Instanztypen auf, mit denen Rechnungen gelesen werden, oder ergänzt sie.</translation>
    </message>
    <message>
        <source>Add a type, or correct one. Repeatable.</source>
        <translation>Einen Typ hinzufügen oder korrigieren. Wiederholbar.</translation>
    </message>
    <message>
        <source>Remove a type of your own. Repeatable.</source>
        <translation>Einen eigenen Typ entfernen. Wiederholbar.</translation>
    </message>
    <message>
        <source>You have no instance type “%1”.</source>
        <translation>Sie haben keinen Instanztyp „%1“.</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>Die Ausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Print JSON in place of a table.</source>
        <translation>JSON statt einer Tabelle ausgeben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Usage: rackoner %1</source>
        <translation>Aufruf: rackoner %1</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not “%1”.</source>
        <translation>--set erwartet KEY=VALUE, nicht „%1“.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>Change an input first, such as utilization=65% or lease.term_months=24. Repeatable.</source>
        <translation>Zuerst eine Eingabe ändern, etwa utilization=65% oder lease.term_months=24. Wiederholbar.</translation>
    </message>
    <message>
        <source>The workload that utilization and run_hours mean. By default, the largest.</source>
        <translation>Der Workload, auf den sich utilization und run_hours beziehen. Standard: der größte.</translation>
    </message>
    <message>
        <source>There is no option “%1”. The options are: %2.</source>
        <translation>Es gibt keine Option „%1“. Die Optionen sind: %2.</translation>
    </message>
    <message>
        <source>There is no workload “%1”.</source>
        <translation>Es gibt keinen Workload „%1“.</translation>
    </message>
    <message>
        <source>Name a scenario file.</source>
        <translation>Nennen Sie eine Szenariodatei.</translation>
    </message>
    <message>
        <source>%1, with --set: %2</source>
        <translation>%1, mit --set: %2</translation>
    </message>
    <message>
        <source>Find where two options cost the same as one input moves.</source>
        <translation>Ermittelt, wo zwei Optionen gleich viel kosten, wenn sich eine Eingabe ändert.</translation>
    </message>
    <message>
        <source>The ids of the two options.</source>
        <translation>Die IDs der beiden Optionen.</translation>
    </message>
    <message>
        <source>What to move: utilization, spend, run_hours, or any number’s key.</source>
        <translation>Was variiert wird: utilization, spend, run_hours oder der Schlüssel einer beliebigen Zahl.</translation>
    </message>
    <message>
        <source>What stays while utilization moves. By default, spend.</source>
        <translation>Was gleich bleibt, während die Auslastung variiert. Standard: spend.</translation>
    </message>
    <message>
        <source>Where the scan starts. By default, the slider’s or the key’s usual range.</source>
        <translation>Wo die Suche beginnt. Standard: der übliche Bereich des Reglers oder Schlüssels.</translation>
    </message>
    <message>
        <source>Where the scan ends.</source>
        <translation>Wo die Suche endet.</translation>
    </message>
    <message>
        <source>--hold takes spend or peak, not “%1”.</source>
        <translation>--hold erwartet spend oder peak, nicht „%1“.</translation>
    </message>
    <message>
        <source>The scan would run from %1 to %2, but --from must be below --to.</source>
        <translation>Die Suche liefe von %1 bis %2, aber --from muss unter --to liegen.</translation>
    </message>
    <message>
        <source>Name two different options, with --between A B.</source>
        <translation>Nennen Sie mit --between A B zwei verschiedene Optionen.</translation>
    </message>
    <message>
        <source>Say what to move, with --over.</source>
        <translation>Geben Sie mit --over an, was variiert werden soll.</translation>
    </message>
    <message>
        <source>--hold matters only when utilization moves.</source>
        <translation>--hold wirkt nur, wenn die Auslastung variiert.</translation>
    </message>
    <message>
        <source>Open the window, on the scenario file if one is given.</source>
        <translation>Öffnet das Fenster, gegebenenfalls mit der angegebenen Szenariodatei.</translation>
    </message>
    <message>
        <source>Show this help. After a subcommand, show its options.</source>
        <translation>Zeigt diese Hilfe, nach einem Unterbefehl dessen Optionen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>Rackoner compares renting, committing to, leasing and owning GPUs.</source>
        <translation>Rackoner vergleicht Miete, Commitment, Leasing und Kauf von GPUs.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or failed write, 2 wrong usage.</source>
        <translation>Exit-Status: 0 erledigt, 1 ungültige Eingabe oder Schreibfehler, 2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>There is no option “%1” here. A subcommand comes first.</source>
        <translation>Hier gibt es keine Option „%1“. Zuerst kommt ein Unterbefehl.</translation>
    </message>
    <message>
        <source>The window opens one file, with no options. A subcommand comes first.</source>
        <translation>Das Fenster öffnet eine einzelne Datei, ohne Optionen. Zuerst kommt ein Unterbefehl.</translation>
    </message>
    <message>
        <source>There is no subcommand “%1”. The subcommands are: %2.</source>
        <translation>Es gibt keinen Unterbefehl „%1“. Die Unterbefehle sind: %2.</translation>
    </message>
    <message>
        <source>See rackoner --help.</source>
        <translation>Siehe rackoner --help.</translation>
    </message>
    <message>
        <source>Print the verdict, every option’s cost and the decision matrix.</source>
        <translation>Gibt die Empfehlung, die Kosten jeder Option und die Entscheidungsmatrix aus.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an option and a doubt about it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Write the board report (.pdf), the workbook (.xlsx) or the ledger (.csv).</source>
        <translation>Schreibt den Vorstandsbericht (.pdf), die Arbeitsmappe (.xlsx) oder den Kostenplan (.csv).</translation>
    </message>
    <message>
        <source>For a report: a4 or letter.</source>
        <translation>Für einen Bericht: a4 oder letter.</translation>
    </message>
    <message>
        <source>For a report: only page one.</source>
        <translation>Für einen Bericht: nur die erste Seite.</translation>
    </message>
    <message>
        <source>For a report: the sections after page one, such as options,stresses.</source>
        <translation>Für einen Bericht: die Abschnitte nach der ersten Seite, etwa options,stresses.</translation>
    </message>
    <message>
        <source>Say where to write it, with --output and a name that ends in .pdf, .xlsx or .csv.</source>
        <translation>Geben Sie das Ziel mit --output und einem Namen an, der auf .pdf, .xlsx oder .csv endet.</translation>
    </message>
    <message>
        <source>Wrote %1. Verdict: %2.</source>
        <translation>%1 geschrieben. Empfehlung: %2.</translation>
    </message>
    <message>
        <source>Measure demand from scheduler logs, cloud bills, monitoring exports or tables.</source>
        <translation>Misst den Bedarf anhand von Scheduler-Logs, Cloud-Rechnungen, Monitoring-Exporten oder Tabellen.</translation>
    </message>
    <message>
        <source>Where to write the scenario with the demand in it.</source>
        <translation>Wohin das Szenario mit dem Bedarf geschrieben wird.</translation>
    </message>
    <message>
        <source>The workload that is replaced. By default, the largest.</source>
        <translation>Der Workload, der ersetzt wird. Standard: der größte.</translation>
    </message>
    <message>
        <source>Whether the demand replaces that workload or all, or is added.</source>
        <translation>Ob der Bedarf diesen Workload oder alle ersetzt oder hinzukommt.</translation>
    </message>
    <message>
        <source>Change an input of the scenario afterwards. Repeatable.</source>
        <translation>Danach eine Eingabe des Szenarios ändern. Wiederholbar.</translation>
    </message>
    <message>
        <source>The first day.</source>
        <translation>Der erste Tag.</translation>
    </message>
    <message>
        <source>The last day.</source>
        <translation>Der letzte Tag.</translation>
    </message>
    <message>
        <source>Only this partition. Repeatable.</source>
        <translation>Nur diese Partition. Wiederholbar.</translation>
    </message>
    <message>
        <source>Only this account. Repeatable.</source>
        <translation>Nur dieses Konto. Wiederholbar.</translation>
    </message>
    <message>
        <source>Only this type of GPU. Repeatable.</source>
        <translation>Nur dieser GPU-Typ. Wiederholbar.</translation>
    </message>
    <message>
        <source>Make a workload for each.</source>
        <translation>Jeweils einen eigenen Workload anlegen.</translation>
    </message>
    <message>
        <source>Count a row in each file that holds it.</source>
        <translation>Eine Zeile in jeder Datei zählen, die sie enthält.</translation>
    </message>
    <message>
        <source>The GPUs of a type that the catalog lacks. Repeatable.</source>
        <translation>Die GPUs eines Typs, der im Katalog fehlt. Wiederholbar.</translation>
    </message>
    <message>
        <source>A GPU is in use while it is busier than this. By default, 0%.</source>
        <translation>Eine GPU gilt als genutzt, solange ihre Aktivität darüber liegt. Standard: 0%.</translation>
    </message>
    <message>
        <source>What the series of a query, or the other columns of a table, hold.</source>
        <translation>Was die Zeitreihen einer Abfrage oder die übrigen Spalten einer Tabelle enthalten.</translation>
    </message>
    <message>
        <source>The unit of durations that are bare numbers.</source>
        <translation>Die Einheit von Dauern, die bloße Zahlen sind.</translation>
    </message>
    <message>
        <source>A table’s column for “%1”: its heading, its number, or none.</source>
        <translation>Die Tabellenspalte für „%1“: ihre Überschrift, ihre Nummer oder none.</translation>
    </message>
    <message>
        <source>--take %1 changes nothing, since these files do not give it.</source>
        <translation>--take %1 ändert nichts, da diese Dateien es nicht hergeben.</translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation>Übernommen: %1</translation>
    </message>
    <message>
        <source>Not taken without --take %1: %2</source>
        <translation>Ohne --take %1 nicht übernommen: %2</translation>
    </message>
    <message>
        <source>For Slurm, run: %1</source>
        <translation>Führen Sie für Slurm aus: %1</translation>
    </message>
    <message>
        <source>--into and --output go together.</source>
        <translation>--into und --output gehören zusammen.</translation>
    </message>
    <message>
        <source>--%1 needs a scenario, from --into.</source>
        <translation>--%1 braucht ein Szenario, aus --into.</translation>
    </message>
    <message>
        <source>Whether 03/04/2026 has the day or the month first.</source>
        <translation>Ob in 03/04/2026 der Tag oder der Monat zuerst steht.</translation>
    </message>
    <message>
        <source>The decimal mark, where 1.234 or 1,234 could be either.</source>
        <translation>Das Dezimalzeichen, wenn 1.234 oder 1,234 mehrdeutig ist.</translation>
    </message>
    <message>
        <source>What a time is that is a bare number.</source>
        <translation>Was eine Zeitangabe bedeutet, die eine bloße Zahl ist.</translation>
    </message>
    <message>
        <source>Of text that is not UTF-8 and has no byte order mark, such as windows-1252.</source>
        <translation>Für Text, der nicht UTF-8 ist und keine Byte Order Mark hat, etwa windows-1252.</translation>
    </message>
    <message>
        <source>--%1 takes a day such as 2026-05-17, not “%2”.</source>
        <translation>--%1 erwartet einen Tag wie 2026-05-17, nicht „%2“.</translation>
    </message>
    <message>
        <source>--busy-above takes a share under 100%, such as 5% or 0.05.</source>
        <translation>--busy-above erwartet einen Anteil unter 100%, etwa 5% oder 0.05.</translation>
    </message>
    <message>
        <source>%1 See %2.</source>
        <comment>a warning, and flags</comment>
        <translation>%1 Siehe %2.</translation>
    </message>
    <message>
        <source>%1 Use %2.</source>
        <comment>a question, and flags</comment>
        <translation>%1 Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>List the templates.</source>
        <translation>Die Vorlagen auflisten.</translation>
    </message>
    <message>
        <source>Name a template, or ask for --list.</source>
        <translation>Nennen Sie eine Vorlage, oder verwenden Sie --list.</translation>
    </message>
    <message>
        <source>Say where to write it, with --output.</source>
        <translation>Geben Sie das Ziel mit --output an.</translation>
    </message>
    <message>
        <source>Print each option’s chance of being the cheapest, over the file’s ranges.</source>
        <translation>Gibt für jede Option die Chance aus, über die Spannen der Datei die günstigste zu sein.</translation>
    </message>
    <message>
        <source>How many futures to simulate. By default, 100,000.</source>
        <translation>Wie viele Verläufe simuliert werden. Standard: 100.000.</translation>
    </message>
    <message>
        <source>The same seed gives the same result. By default, 1.</source>
        <translation>Derselbe Startwert liefert dasselbe Ergebnis. Standard: 1.</translation>
    </message>
    <message>
        <source>By default, one for each core. The result does not depend on it.</source>
        <translation>Standard: einer je Kern. Das Ergebnis hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>Also write every trial to this CSV file.</source>
        <translation>Zusätzlich jeden Durchlauf in diese CSV-Datei schreiben.</translation>
    </message>
    <message>
        <source>Use the ranges that Rackoner offers, in place of the file’s.</source>
        <translation>Die von Rackoner vorgeschlagenen Spannen statt derer der Datei verwenden.</translation>
    </message>
    <message>
        <source>The file has no “uncertainty”, so every trial is the same. Give some ranges, or add --offered.</source>
        <translation>Die Datei enthält kein „uncertainty“, daher sind alle Durchläufe gleich. Geben Sie Spannen an, oder ergänzen Sie --offered.</translation>
    </message>
    <message>
        <source>Price an option for each month of signature, and name the best.</source>
        <translation>Kalkuliert eine Option für jeden Abschlussmonat und nennt den besten.</translation>
    </message>
    <message>
        <source>The option to sign.</source>
        <translation>Die abzuschließende Option.</translation>
    </message>
    <message>
        <source>Name the option to sign, with --option.</source>
        <translation>Nennen Sie die abzuschließende Option mit --option.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The subcommands need none: see rackoner --help.</source>
        <translation>Es gibt kein Display, auf dem sich das Fenster öffnen ließe. Die Unterbefehle brauchen keines: siehe rackoner --help.</translation>
    </message>
    <message>
        <source>SemiAnalysis ClusterMAX</source>
        <translation>SemiAnalysis ClusterMAX</translation>
    </message>
    <message>
        <source>The suggested spare pool</source>
        <translation>Der vorgeschlagene Reservepool</translation>
    </message>
    <message>
        <source>A job of eight replica groups</source>
        <translation>Ein Job mit acht Replikatgruppen</translation>
    </message>
    <message>
        <source>No price is published</source>
        <translation>Kein Preis veröffentlicht</translation>
    </message>
    <message>
        <source>Cold spare</source>
        <translation>Cold Spare</translation>
    </message>
    <message>
        <source>Hot spares</source>
        <translation>Hot Spares</translation>
    </message>
    <message>
        <source>TorchFT</source>
        <translation>TorchFT</translation>
    </message>
    <message>
        <source>HyperPod checkpointless</source>
        <translation>HyperPod checkpointless</translation>
    </message>
    <message>
        <source>TorchPass</source>
        <translation>TorchPass</translation>
    </message>
    <message>
        <source>The move</source>
        <translation>Der Umzug</translation>
    </message>
    <message>
        <source>Staffing</source>
        <translation>Personalbedarf</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Node prices</source>
        <translation>Knotenpreise</translation>
    </message>
    <message>
        <source>Resale</source>
        <translation>Wiederverkauf</translation>
    </message>
    <message>
        <source>Spot capacity</source>
        <translation>Spot-Kapazität</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Prices: %1</source>
        <translation>Preise: %1</translation>
    </message>
    <message>
        <source>Vendors’ migration guides</source>
        <translation>Migrationsleitfäden von Anbietern</translation>
    </message>
    <message>
        <source>Over a direct link</source>
        <translation>Über eine Direktleitung</translation>
    </message>
    <message>
        <source>One job, of at most 64 GPUs</source>
        <translation>Ein Job mit höchstens 64 GPUs</translation>
    </message>
    <message>
        <source>A misconfigured fabric</source>
        <translation>Fehlkonfigurierte Fabric</translation>
    </message>
    <message>
        <source>A slow transfer</source>
        <translation>Langsame Übertragung</translation>
    </message>
    <message>
        <source>Thermal throttling</source>
        <translation>Thermische Drosselung</translation>
    </message>
    <message numerus="yes">
        <source>With %n option(s), there can be from 1 to %1 trials.</source>
        <translation>
            <numerusform>Bei %n Option sind 1 bis %1 Durchläufe möglich.</numerusform>
            <numerusform>Bei %n Optionen sind 1 bis %1 Durchläufe möglich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demand halves</source>
        <translation>Bedarf halbiert sich</translation>
    </message>
    <message>
        <source>Demand doubles</source>
        <translation>Bedarf verdoppelt sich</translation>
    </message>
    <message>
        <source>Price trend 20 points lower</source>
        <translation>Preistrend 20 Punkte niedriger</translation>
    </message>
    <message>
        <source>Price trend 20 points higher</source>
        <translation>Preistrend 20 Punkte höher</translation>
    </message>
    <message>
        <source>The move overruns by 75%</source>
        <translation>Umzug 75&#xa0;% über Plan</translation>
    </message>
    <message>
        <source>No resale value</source>
        <translation>Kein Wiederverkaufswert</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Facility and power</source>
        <translation>Rechenzentrum und Strom</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>Control Plane</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Debugging</source>
        <translation>Fehlersuche</translation>
    </message>
    <message>
        <source>Compliance</source>
        <translation>Compliance</translation>
    </message>
    <message>
        <source>Setup and overlap</source>
        <translation>Einrichtung, Parallelbetrieb</translation>
    </message>
    <message>
        <source>Today’s bill until cutover</source>
        <translation>Heutige Kosten bis Umstellung</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>Ausstieg</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Guthaben</translation>
    </message>
    <message>
        <source>GPUs by the hour</source>
        <translation>GPUs nach Stunden</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>Prepaid rent used</source>
        <translation>Verbrauchte Mietvorauszahlung</translation>
    </message>
    <message>
        <source>Prepayment</source>
        <translation>Vorauszahlung</translation>
    </message>
    <message>
        <source>Purchase, with extras</source>
        <translation>Kauf, mit Zubehör</translation>
    </message>
    <message>
        <source>Resale value at the horizon</source>
        <translation>Wiederverkaufswert am Horizont</translation>
    </message>
    <message>
        <source>Extras not used up at the horizon</source>
        <translation>Restwert des Zubehörs am Horizont</translation>
    </message>
    <message>
        <source>Prepayment not used up at the horizon</source>
        <translation>Unverbrauchte Vorauszahlung am Horizont</translation>
    </message>
    <message>
        <source>Rent settled at the horizon</source>
        <translation>Am Horizont abgerechnete Miete</translation>
    </message>
    <message>
        <source>Facility fee</source>
        <translation>Rechenzentrumsgebühr</translation>
    </message>
    <message>
        <source>Colocation</source>
        <translation>Colocation</translation>
    </message>
    <message>
        <source>Power when idle</source>
        <translation>Strom im Leerlauf</translation>
    </message>
    <message>
        <source>Extra power when busy</source>
        <translation>Mehrstrom unter Last</translation>
    </message>
    <message>
        <source>Egress</source>
        <translation>Egress</translation>
    </message>
    <message>
        <source>Network fees</source>
        <translation>Netzwerkgebühren</translation>
    </message>
    <message>
        <source>Support on rent and fees</source>
        <translation>Support auf Miete und Gebühren</translation>
    </message>
    <message>
        <source>Support on use</source>
        <translation>Support auf Nutzung</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>Engineers</source>
        <translation>Fachkräfte</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Support tiers and least fee</source>
        <translation>Support-Staffeln und Mindestgebühr</translation>
    </message>
    <message>
        <source>Replacing engineers who leave</source>
        <translation>Nachbesetzung von Fachkräften</translation>
    </message>
    <message>
        <source>Sale of today’s hardware</source>
        <translation>Verkauf der heutigen Hardware</translation>
    </message>
    <message>
        <source>Value of today’s hardware at the horizon</source>
        <translation>Wert der heutigen Hardware am Horizont</translation>
    </message>
    <message>
        <source>Fault-tolerance licence</source>
        <translation>Lizenz für Fehlertoleranz</translation>
    </message>
    <message>
        <source>Credits used</source>
        <translation>Verbrauchtes Guthaben</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Erkennung</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Start and restart</source>
        <translation>Start und Neustart</translation>
    </message>
    <message>
        <source>Redone work</source>
        <translation>Wiederholte Arbeit</translation>
    </message>
    <message>
        <source>Checkpoint writes</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Tolerance overhead</source>
        <translation>Toleranz-Overhead</translation>
    </message>
    <message>
        <source>Idle spares</source>
        <translation>Freie Reserven</translation>
    </message>
    <message>
        <source>Useful GPUs</source>
        <translation>Produktive GPUs</translation>
    </message>
    <message>
        <source>Lost GPUs</source>
        <translation>Verlorene GPUs</translation>
    </message>
    <message>
        <source>Idle GPUs</source>
        <translation>Ungenutzte GPUs</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>Rechenzentrum</translation>
    </message>
    <message>
        <source>Storage, network</source>
        <translation>Speicher, Netzwerk</translation>
    </message>
    <message>
        <source>Support, services</source>
        <translation>Support, Dienste</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Umzug</translation>
    </message>
    <message>
        <source>Until cutover</source>
        <translation>Bis Umstellung</translation>
    </message>
    <message>
        <source>Goodput loss</source>
        <translation>Goodput-Verlust</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>Übriges</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Bare metal</source>
        <translation>Bare Metal</translation>
    </message>
    <message>
        <source>Run length</source>
        <translation>Laufdauer</translation>
    </message>
    <message>
        <source>Spend</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Predictability</source>
        <translation>Planbarkeit</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>Robust</source>
        <translation>Robust</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>Anfällig</translation>
    </message>
    <message>
        <source>Close call</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>Finanzen</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Thresholds of the rules of thumb</source>
        <translation>Schwellenwerte der Faustregeln</translation>
    </message>
    <message>
        <source>Workload: %1</source>
        <translation>Workload: %1</translation>
    </message>
    <message>
        <source>Option: %1</source>
        <translation>Option: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an input and its value</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No source given</source>
        <translation>Keine Quelle angegeben</translation>
    </message>
    <message>
        <source>Left at their defaults, with no source. %1.</source>
        <translation>Auf den Standardwerten belassen, ohne Quelle. %1.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>The ranges behind the simulated futures</source>
        <translation>Die Spannen hinter den simulierten Verläufen</translation>
    </message>
    <message>
        <source>The same work on every option</source>
        <translation>Dieselbe Arbeit bei jeder Option</translation>
    </message>
    <message>
        <source>Cash, month by month</source>
        <translation>Zahlungen, Monat für Monat</translation>
    </message>
    <message>
        <source>Each month counts GPUs, facility, storage, network, support, staff and compliance. A move adds its setup, and today’s bill until the work has moved. At the horizon, resale value and unused prepayment come back. Present cost discounts all of it to the start of month 1.</source>
        <translation>In jedem Monat zählen GPUs, Rechenzentrum, Speicher, Netzwerk, Support, Personal und Compliance. Bei einem Umzug kommen die Einrichtung und, bis die Arbeit umgezogen ist, die heutigen Kosten hinzu. Am Horizont fließen Wiederverkaufswert und unverbrauchte Vorauszahlungen zurück. Der Barwert zinst all dies auf den Beginn von Monat 1 ab.</translation>
    </message>
    <message>
        <source>The verdict and its grade</source>
        <translation>Die Empfehlung und ihre Einstufung</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The report&apos;s date, as a pattern of Qt&apos;s.</extracomment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>How to source our GPUs</source>
        <translation>Wie wir unsere GPUs beschaffen</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <extracomment>A month in a list, as a pattern of Qt&apos;s.
----------
A month and its year, as a pattern of Qt&apos;s.</extracomment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>On balance, the rules of thumb lean neither way.</source>
        <translation>Insgesamt sprechen die Faustregeln für keine der beiden Seiten.</translation>
    </message>
    <message>
        <source>The rules of thumb lean to the cloud.</source>
        <translation>Die Faustregeln sprechen für die Cloud.</translation>
    </message>
    <message>
        <source>The rules of thumb lean to bare metal.</source>
        <translation>Die Faustregeln sprechen für Bare Metal.</translation>
    </message>
    <message numerus="yes">
        <source>We priced the same useful work on %n option(s), and none is excluded.</source>
        <translation>
            <numerusform>Wir haben dieselbe Nutzarbeit für %n Option kalkuliert; sie ist nicht ausgeschlossen.</numerusform>
            <numerusform>Wir haben dieselbe Nutzarbeit für %n Optionen kalkuliert; keine ist ausgeschlossen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We priced the same useful work on %n option(s), and the requirements exclude %1.</source>
        <translation>
            <numerusform>Wir haben dieselbe Nutzarbeit für %n Option kalkuliert; die Anforderungen schließen %1 aus.</numerusform>
            <numerusform>Wir haben dieselbe Nutzarbeit für %n Optionen kalkuliert; die Anforderungen schließen %1 aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Term, months</source>
        <translation>Laufzeit, Monate</translation>
    </message>
    <message>
        <source>Present cost</source>
        <translation>Barwert</translation>
    </message>
    <message>
        <source>A useful GPU-hour</source>
        <translation>GPU-Nutzstunde</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>Vorab</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>Gebunden</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Amortisation</translation>
    </message>
    <message>
        <source>Excluded. %1</source>
        <translation>Ausgeschlossen. %1</translation>
    </message>
    <message>
        <source>Fiscal year</source>
        <translation>Geschäftsjahr</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Investition</translation>
    </message>
    <message>
        <source>Operating</source>
        <translation>Betrieb</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Staying put</source>
        <translation>Status quo</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Ersparnis</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fix</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variabel</translation>
    </message>
    <message>
        <source>Settled at the horizon</source>
        <translation>Am Horizont abgerechnet</translation>
    </message>
    <message>
        <source>All years</source>
        <translation>Alle Jahre</translation>
    </message>
    <message>
        <source>Operating cash: fixed against variable</source>
        <translation>Zahlungen für den Betrieb: fix und variabel</translation>
    </message>
    <message>
        <source>A dashed line with a hollow badge is an excluded option.</source>
        <translation>Eine gestrichelte Linie mit hohlem Kennzeichen ist eine ausgeschlossene Option.</translation>
    </message>
    <message>
        <source>Present cost by line</source>
        <translation>Barwert nach Kostenart</translation>
    </message>
    <message>
        <source>GPU-hours are useful, lost to failures and reruns, or idle. The bars run in the order of the key.</source>
        <translation>GPU-Stunden sind produktiv, durch Ausfälle und Wiederholungen verloren oder ungenutzt. Die Balken folgen der Reihenfolge der Legende.</translation>
    </message>
    <message>
        <source>%1 (excluded)</source>
        <translation>%1 (ausgeschlossen)</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Unser Wert</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Leans to</source>
        <translation>Spricht für</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>Stimmt überein</translation>
    </message>
    <message>
        <source>Disagrees</source>
        <translation>Weicht ab</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s), discounted at %1</source>
        <translation>
            <numerusform>%n Monat, abgezinst mit %1</numerusform>
            <numerusform>%n Monate, abgezinst mit %1</numerusform>
        </translation>
    </message>
    <message>
        <source>More than today</source>
        <translation>Mehr als heute</translation>
    </message>
    <message>
        <source>Saved against today</source>
        <translation>Ersparnis zu heute</translation>
    </message>
    <message>
        <source>Staying put costs %1</source>
        <translation>Der Status quo kostet %1</translation>
    </message>
    <message>
        <source>It is never behind today</source>
        <translation>Nie teurer als der Status quo</translation>
    </message>
    <message>
        <source>Not within the horizon</source>
        <translation>Nicht bis zum Horizont</translation>
    </message>
    <message>
        <source>Saved by not moving</source>
        <translation>Ersparnis ohne Umzug</translation>
    </message>
    <message>
        <source>Against the runner-up</source>
        <translation>Zur zweitbesten Option</translation>
    </message>
    <message>
        <source>A month, all in</source>
        <translation>Pro Monat, gesamt</translation>
    </message>
    <message>
        <source>%1 of it is fixed</source>
        <translation>Davon sind %1 fix</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Cost of moving</source>
        <translation>Umzugskosten</translation>
    </message>
    <message>
        <source>So nothing to pay back</source>
        <translation>Also nichts zu amortisieren</translation>
    </message>
    <message>
        <source>No other plan meets the requirements.</source>
        <translation>Kein anderer Plan erfüllt die Anforderungen.</translation>
    </message>
    <message>
        <source>No lower price for its GPUs would make it win.</source>
        <translation>Auch mit einem noch so niedrigen GPU-Preis gewänne diese Option nicht.</translation>
    </message>
    <message>
        <source>Where we stand</source>
        <translation>Ausgangslage</translation>
    </message>
    <message>
        <source>No resolution can be proposed</source>
        <translation>Kein Beschlussvorschlag möglich</translation>
    </message>
    <message>
        <source>A requirement has to give way, or another offer has to be found, before anything is signed.</source>
        <translation>Vor einem Abschluss muss eine Anforderung gelockert oder ein anderes Angebot gefunden werden.</translation>
    </message>
    <message>
        <source>Present cost of staying put</source>
        <translation>Barwert des Status quo</translation>
    </message>
    <message>
        <source>Options compared</source>
        <translation>Verglichene Optionen</translation>
    </message>
    <message>
        <source>All of them are excluded</source>
        <translation>Alle sind ausgeschlossen</translation>
    </message>
    <message>
        <source>Present cost of the nearest miss</source>
        <translation>Barwert der knappsten Verfehlung</translation>
    </message>
    <message>
        <source>The nearest miss</source>
        <translation>Am knappsten verfehlt</translation>
    </message>
    <message>
        <source>Also to note</source>
        <translation>Außerdem zu beachten</translation>
    </message>
    <message>
        <source>The runner-up</source>
        <translation>Die zweitbeste Option</translation>
    </message>
    <message>
        <source>What could go wrong</source>
        <translation>Was schiefgehen kann</translation>
    </message>
    <message>
        <source>How sure we are</source>
        <translation>Wie sicher wir sind</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Type in the blue cells, and every sheet follows. The plan is not sized again: for that, change the scenario in Rackoner.</source>
        <translation>Ändern Sie die blauen Zellen, und alle Blätter folgen. Der Plan wird nicht neu dimensioniert: Ändern Sie dazu das Szenario in Rackoner.</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>Indizes</translation>
    </message>
    <message>
        <source>From the yearly rates. Month 0 is the start, and each month is paid at its end.</source>
        <translation>Aus den Jahresraten. Monat 0 ist der Beginn, und jeder Monat wird an seinem Ende bezahlt.</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Settled by Rackoner</source>
        <translation>Von Rackoner festgelegt</translation>
    </message>
    <message>
        <source>These gave the quantities, the calendar and the verdict, or play no part. Changing them here changes nothing.</source>
        <translation>Diese Werte haben Mengen, Kalender und Empfehlung bestimmt oder spielen keine Rolle. Sie hier zu ändern, bewirkt nichts.</translation>
    </message>
    <message>
        <source>%1: step %2 starts at</source>
        <translation>%1: Staffel %2 beginnt bei</translation>
    </message>
    <message>
        <source>%1: rate of step %2</source>
        <translation>%1: Satz der Staffel %2</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Discount factor</source>
        <translation>Abzinsungsfaktor</translation>
    </message>
    <message>
        <source>Price index</source>
        <translation>Preisindex</translation>
    </message>
    <message>
        <source>Inflation index</source>
        <translation>Inflationsindex</translation>
    </message>
    <message>
        <source>The timeline</source>
        <translation>Der Zeitplan</translation>
    </message>
    <message>
        <source>Each phase includes a contingency of %1.</source>
        <translation>Jede Phase enthält einen Puffer von %1.</translation>
    </message>
    <message>
        <source>The months of paying for both</source>
        <translation>Die Monate mit doppelten Kosten</translation>
    </message>
    <message>
        <source>Cumulative cash, not discounted.</source>
        <translation>Kumulierte Zahlungen, nicht abgezinst.</translation>
    </message>
    <message>
        <source>People and equipment</source>
        <translation>Personal und Ausstattung</translation>
    </message>
    <message>
        <source>If it overruns</source>
        <translation>Bei Verzug</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>Verzug</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>In the figures</source>
        <translation>Eingerechnet</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Goodput is the share of working GPUs’ hours that does useful work. Hours and money are those of the first month on each option.</source>
        <translation>Goodput ist der Anteil an den Stunden arbeitender GPUs, der Nutzarbeit leistet. Stunden und Beträge gelten für den ersten Monat der jeweiligen Option.</translation>
    </message>
    <message>
        <source>Where the lost hours go</source>
        <translation>Wo die Stunden verloren gehen</translation>
    </message>
    <message>
        <source>The cost stack</source>
        <translation>Die Kostenstruktur</translation>
    </message>
    <message>
        <source>Two offers at one price</source>
        <translation>Zwei Angebote zum selben Preis</translation>
    </message>
    <message>
        <source>Goodput against job size</source>
        <translation>Goodput nach Jobgröße</translation>
    </message>
    <message>
        <source>Failure responses</source>
        <translation>Ausfallstrategien</translation>
    </message>
    <message>
        <source>When to sign</source>
        <translation>Wann abschließen</translation>
    </message>
    <message>
        <source>Everything, or only training</source>
        <translation>Alles oder nur das Training</translation>
    </message>
    <message>
        <source>The checklist</source>
        <translation>Die Checkliste</translation>
    </message>
    <message>
        <source>GPUs to run</source>
        <translation>Zu betreibende GPUs</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU-Stunden</translation>
    </message>
    <message>
        <source>Busy share</source>
        <translation>Aktivanteil</translation>
    </message>
    <message>
        <source>Months to the cutover</source>
        <translation>Monate bis zur Umstellung</translation>
    </message>
    <message>
        <source>Part of the month</source>
        <translation>Anteil des Monats</translation>
    </message>
    <message>
        <source>Nodes in service</source>
        <translation>Knoten in Betrieb</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>In formulas, 730 is the hours in a month and 1000 the GB in a TB. Other whole numbers are months, or the GPUs in a node.</source>
        <translation>In Formeln steht 730 für die Stunden eines Monats und 1000 für die GB in einem TB. Andere ganze Zahlen sind Monate oder die GPUs je Knoten.</translation>
    </message>
    <message>
        <source>%1, from month %2</source>
        <translation>%1, ab Monat %2</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Zahlungen</translation>
    </message>
    <message>
        <source>Present value</source>
        <translation>Barwert</translation>
    </message>
    <message>
        <source>All months</source>
        <translation>Alle Monate</translation>
    </message>
    <message>
        <source>Workings that hold for more than a month</source>
        <translation>Nebenrechnungen, die für mehr als einen Monat gelten</translation>
    </message>
    <message>
        <source>Line: %1</source>
        <translation>Kostenart: %1</translation>
    </message>
    <message>
        <source>%1 (no cash)</source>
        <translation>%1 (nicht zahlungswirksam)</translation>
    </message>
    <message>
        <source>This paper</source>
        <translation>Diese Vorlage</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a stress and what it changes</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The saving of %1</source>
        <translation>Die Ersparnis durch %1</translation>
    </message>
    <message>
        <source>The range of the cash paid</source>
        <translation>Die Spanne der Zahlungen</translation>
    </message>
    <message>
        <source>What to find out next</source>
        <translation>Was als Nächstes zu klären ist</translation>
    </message>
    <message>
        <source>How much to sign for, on %1</source>
        <translation>Wie viel bei %1 abschließen</translation>
    </message>
    <message>
        <source>What moves the lead</source>
        <translation>Was den Vorsprung bewegt</translation>
    </message>
    <message>
        <source>Who wins where</source>
        <translation>Wer wo gewinnt</translation>
    </message>
    <message>
        <source>For a scenario of this size, the winner map and what moves the lead are left to Rackoner’s Risk page.</source>
        <translation>Bei einem Szenario dieser Größe finden Sie die Siegerkarte und die Einflüsse auf den Vorsprung nur auf der Seite „Risiko“ in Rackoner.</translation>
    </message>
    <message numerus="yes">
        <source>We also looked at %n other case(s), with every option sized afresh.</source>
        <translation>
            <numerusform>Wir haben außerdem %n weiteren Fall betrachtet und dabei jede Option neu dimensioniert.</numerusform>
            <numerusform>Wir haben außerdem %n weitere Fälle betrachtet und dabei jede Option neu dimensioniert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The inputs that differ</source>
        <translation>Die abweichenden Eingaben</translation>
    </message>
    <message>
        <source>What each difference is worth in “%1”</source>
        <translation>Was jeder Unterschied in „%1“ ausmacht</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Verdict: %1.</source>
        <translation>Empfehlung: %1.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>GPUs signed for</source>
        <translation>GPUs bei Abschluss</translation>
    </message>
    <message>
        <source>Saving against today</source>
        <translation>Ersparnis zu heute</translation>
    </message>
    <message>
        <source>Total cash</source>
        <translation>Zahlungen gesamt</translation>
    </message>
    <message>
        <source>Cash, not discounted: %1</source>
        <translation>Zahlungen, nicht abgezinst: %1</translation>
    </message>
    <message>
        <source>Payback, as of the export</source>
        <translation>Amortisation, Stand Export</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>Zulässig</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>Ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>Nothing was saved, since the workbook cannot be put together: %1</source>
        <translation>Es wurde nichts gespeichert, da sich die Arbeitsmappe nicht erstellen lässt: %1</translation>
    </message>
    <message>
        <source>Measured: %1, %2 to %3</source>
        <translation>Gemessen: %1, %2 bis %3</translation>
    </message>
    <message numerus="yes">
        <source>Measured: %1, %n day(s)</source>
        <translation>
            <numerusform>Gemessen: %1, %n Tag</numerusform>
            <numerusform>Gemessen: %1, %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Other work</source>
        <translation>Sonstige Arbeit</translation>
    </message>
    <message>
        <source>Account %1</source>
        <translation>Konto %1</translation>
    </message>
    <message>
        <source>Run length and job size</source>
        <translation>Laufdauer und Jobgröße</translation>
    </message>
    <message>
        <source>Replace one workload</source>
        <translation>Einen Workload ersetzen</translation>
    </message>
    <message>
        <source>Replace all workloads</source>
        <translation>Alle Workloads ersetzen</translation>
    </message>
    <message>
        <source>Add to the workloads</source>
        <translation>Zu den Workloads hinzufügen</translation>
    </message>
    <message>
        <source>The bill’s price may not be the whole price.</source>
        <translation>Der Preis in der Rechnung ist möglicherweise nicht der ganze Preis.</translation>
    </message>
    <message>
        <source>%1 of storage, for %2 a month</source>
        <translation>%1 Speicher für %2 im Monat</translation>
    </message>
    <message>
        <source>%1 of egress, for %2 a month</source>
        <translation>%1 Egress für %2 im Monat</translation>
    </message>
    <message>
        <source>Runs of %1, on %2</source>
        <translation>Läufe von %1 auf %2</translation>
    </message>
    <message>
        <source>Half of the GPU-hours were in longer jobs, and half in larger ones.</source>
        <translation>Die Hälfte der GPU-Stunden entfiel auf längere Jobs, die Hälfte auf größere.</translation>
    </message>
    <message>
        <source>Growth of %1</source>
        <translation>Wachstum von %1</translation>
    </message>
    <message>
        <source>A past trend is no forecast.</source>
        <translation>Ein bisheriger Trend ist keine Prognose.</translation>
    </message>
    <message>
        <source>The bill is in %1 and the scenario in %2, so no price is taken from it.</source>
        <translation>Die Rechnung ist in %1 und das Szenario in %2, daher wird kein Preis daraus übernommen.</translation>
    </message>
    <message numerus="yes">
        <source>The scenario keeps %n other workload(s), on top of this demand.</source>
        <translation>
            <numerusform>Das Szenario behält zusätzlich zu diesem Bedarf %n weiteren Workload.</numerusform>
            <numerusform>Das Szenario behält zusätzlich zu diesem Bedarf %n weitere Workloads.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no use of GPUs to put into the scenario.</source>
        <translation>Es gibt keine GPU-Nutzung, die sich ins Szenario übernehmen ließe.</translation>
    </message>
    <message>
        <source>The average is under %1, which is too little to plan for.</source>
        <translation>Das Mittel liegt unter %1, zu wenig für eine Planung.</translation>
    </message>
    <message>
        <source>Measured work</source>
        <translation>Gemessene Arbeit</translation>
    </message>
    <message>
        <source>the start of the usage</source>
        <translation>der Beginn der Nutzung</translation>
    </message>
    <message>
        <source>the amount that was used</source>
        <translation>die genutzte Menge</translation>
    </message>
    <message>
        <source>the line item’s type</source>
        <translation>der Typ der Rechnungsposition</translation>
    </message>
    <message>
        <source>the instance type, or a description with it</source>
        <translation>der Instanztyp oder eine Beschreibung, die ihn enthält</translation>
    </message>
    <message>
        <source>the unit of the usage</source>
        <translation>die Einheit der Nutzung</translation>
    </message>
    <message>
        <source>Some rows are in %1 and others in %2. Import one currency at a time.</source>
        <translation>Einige Zeilen sind in %1, andere in %2. Importieren Sie jeweils nur eine Währung.</translation>
    </message>
    <message>
        <source>The bill has no column of costs, so it gives hours and no price.</source>
        <translation>Die Rechnung hat keine Kostenspalte und liefert daher Stunden, aber keinen Preis.</translation>
    </message>
    <message>
        <source>The bill has no EffectiveCost, so BilledCost was used. That leaves out what was paid in advance.</source>
        <translation>Die Rechnung hat kein EffectiveCost, daher wurde BilledCost verwendet. Darin fehlt, was im Voraus gezahlt wurde.</translation>
    </message>
    <message>
        <source>Rows have no end, and were taken to last an hour.</source>
        <translation>Die Zeilen haben kein Ende; als Dauer wurde eine Stunde angenommen.</translation>
    </message>
    <message>
        <source>“%1” looks like a GPU or another accelerator, but is not among the instance types. Its %2 and %3 are left out until it is added.</source>
        <translation>„%1“ sieht nach einer GPU oder einem anderen Beschleuniger aus, fehlt aber unter den Instanztypen. Die zugehörigen %2 und %3 bleiben unberücksichtigt, bis der Typ hinzugefügt wird.</translation>
    </message>
    <message>
        <source>Credits of %1 are not taken off the price, since they will run out. Enter what is left of them as the option’s credits.</source>
        <translation>Guthaben von %1 wird nicht vom Preis abgezogen, da es zur Neige geht. Tragen Sie den Rest als Guthaben der Option ein.</translation>
    </message>
    <message>
        <source>Discounts of %1 name no GPU, and are not in the price. Export net costs to have them in it.</source>
        <translation>Rabatte von %1 nennen keine GPU und sind nicht im Preis enthalten. Exportieren Sie Nettokosten, um sie einzubeziehen.</translation>
    </message>
    <message>
        <source>%1 was paid for commitments that went unused. That is not in the price.</source>
        <translation>%1 wurden für ungenutzte Commitments gezahlt. Das ist nicht im Preis enthalten.</translation>
    </message>
    <message>
        <source>Commitments that cost %1 are not in the price. Export amortized costs, with all credits, to have them in it.</source>
        <translation>Commitments mit Kosten von %1 sind nicht im Preis enthalten. Exportieren Sie amortisierte Kosten mit allen Gutschriften, um sie einzubeziehen.</translation>
    </message>
    <message>
        <source>%1 were reserved but unused. They count, since they were held and paid for.</source>
        <translation>%1 waren reserviert, aber ungenutzt. Sie zählen, da sie vorgehalten und bezahlt wurden.</translation>
    </message>
    <message>
        <source>The machines that hold the older GPUs cannot be told from others, so the price leaves them out.</source>
        <translation>Die Maschinen mit den älteren GPUs lassen sich nicht von anderen unterscheiden, daher fehlen sie im Preis.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Die Datei überschreitet die Grenze von %1&#xa0;MB.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as windows-1252 or Shift_JIS.</source>
        <translation>Die Kodierung „%1“ ist unbekannt. Versuchen Sie einen Namen wie windows-1252 oder Shift_JIS.</translation>
    </message>
    <message>
        <source>Busy is not allocated. A GPU counts here only while it works, but a job holds it, and is billed for it, while it waits too. Real demand is higher, so prefer a scheduler’s log or a bill.</source>
        <translation>Aktiv ist nicht gleich zugeteilt. Eine GPU zählt hier nur, während sie arbeitet, doch ein Job belegt und bezahlt sie auch, während sie wartet. Der tatsächliche Bedarf ist höher; verwenden Sie besser ein Scheduler-Log oder eine Rechnung.</translation>
    </message>
    <message numerus="yes">
        <source>No GPUs were found in %Ln row(s).</source>
        <translation>
            <numerusform>In %Ln Zeile wurden keine GPUs gefunden.</numerusform>
            <numerusform>In %Ln Zeilen wurden keine GPUs gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>No GPU was in use in what is chosen.</source>
        <translation>In der Auswahl wurde keine GPU genutzt.</translation>
    </message>
    <message>
        <source>The history covers only %1, which is too short to plan from. Four weeks show the weekly pattern, and three months a trend.</source>
        <translation>Die Historie umfasst nur %1, zu wenig für eine Planung. Vier Wochen zeigen das Wochenmuster, drei Monate einen Trend.</translation>
    </message>
    <message>
        <source>The bill runs from %1 to %2, but the average covers only the time from the first GPU to the last. Choose the days to count the idle time too.</source>
        <translation>Die Rechnung reicht von %1 bis %2, das Mittel umfasst aber nur die Zeit von der ersten bis zur letzten GPU. Wählen Sie die Tage aus, um auch die ungenutzte Zeit zu zählen.</translation>
    </message>
    <message>
        <source>The first fifth of the history is far quieter than the rest. If the log holds only the long jobs of that time, choose a later first day.</source>
        <translation>Das erste Fünftel der Historie ist weit ruhiger als der Rest. Falls das Log aus dieser Zeit nur die langen Jobs enthält, wählen Sie einen späteren ersten Tag.</translation>
    </message>
    <message>
        <source>There are gaps with no samples, %1 in all. They are left out of the average, and not counted as idle.</source>
        <translation>Es gibt Lücken ohne Messwerte, insgesamt %1. Sie gehen nicht ins Mittel ein und zählen nicht als ungenutzt.</translation>
    </message>
    <message>
        <source>There is a gap of %1 with no GPUs, from %2. It counts as idle. If a file is missing, or the cluster was down, choose other days.</source>
        <translation>Ab %2 gibt es eine Lücke ohne GPUs (%1). Sie zählt als ungenutzt. Falls eine Datei fehlt oder der Cluster außer Betrieb war, wählen Sie andere Tage.</translation>
    </message>
    <message>
        <source>Use was at or near its peak of %1 for %2 of the time. If the cluster or the quota was full then, work was waiting, and demand is higher than this shows.</source>
        <translation>Die Nutzung lag in %2 der Zeit an oder nahe ihrer Spitze von %1. Falls der Cluster oder das Kontingent dann voll war, musste Arbeit warten, und der Bedarf ist höher als hier gezeigt.</translation>
    </message>
    <message>
        <source>Utilization is under 1%, which a scenario cannot hold, so the curve averages the busiest 1% of the time.</source>
        <translation>Die Auslastung liegt unter 1&#xa0;%, was ein Szenario nicht abbilden kann. Die Kurve mittelt daher das stärkste Prozent der Zeit.</translation>
    </message>
    <message>
        <source>day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>There are more jobs or samples than the limit of %L1. Export a shorter period.</source>
        <translation>Die Zahl der Jobs oder Messwerte überschreitet die Grenze von %L1. Exportieren Sie einen kürzeren Zeitraum.</translation>
    </message>
    <message>
        <source>This is of another kind (%1) than the files before it (%2), and may show the same GPUs again. Import one kind at a time.</source>
        <translation>Diese Datei ist von anderer Art (%1) als die vorigen (%2) und zeigt womöglich dieselben GPUs noch einmal. Importieren Sie jeweils nur eine Art.</translation>
    </message>
    <message>
        <source>Line %1 has too many or too few columns. A text in it may hold the delimiter.</source>
        <translation>Zeile %1 hat zu viele oder zu wenige Spalten. Vielleicht enthält ein Text darin das Trennzeichen.</translation>
    </message>
    <message>
        <source>In line %1, “%2” cannot be read as %3.</source>
        <translation>In Zeile %1 ist „%2“ nicht als %3 lesbar.</translation>
    </message>
    <message>
        <source>Most of its rows cannot be used. %1</source>
        <translation>Die meisten Zeilen sind nicht verwendbar. %1</translation>
    </message>
    <message>
        <source>There are more combinations of partition, account and GPU type than the limit of %L1.</source>
        <translation>Die Zahl der Kombinationen aus Partition, Konto und GPU-Typ überschreitet die Grenze von %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with a fault were left out, so the figures may be too low. The first: %1</source>
        <translation>
            <numerusform>%Ln fehlerhafte Zeile wurde ausgelassen, daher können die Zahlen zu niedrig sein. Die erste: %1</numerusform>
            <numerusform>%Ln fehlerhafte Zeilen wurden ausgelassen, daher können die Zahlen zu niedrig sein. Die erste: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with no end, duration or amount were left out, so the figures may be too low.</source>
        <translation>
            <numerusform>%Ln Zeile ohne Ende, Dauer oder Menge wurde ausgelassen, daher können die Zahlen zu niedrig sein.</numerusform>
            <numerusform>%Ln Zeilen ohne Ende, Dauer oder Menge wurden ausgelassen, daher können die Zahlen zu niedrig sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The files overlap: %Ln row(s) that an earlier file also holds were not counted again. They can be added instead.</source>
        <translation>
            <numerusform>Die Dateien überschneiden sich: %Ln Zeile, die auch in einer früheren Datei steht, wurde nicht erneut gezählt. Sie kann stattdessen addiert werden.</numerusform>
            <numerusform>Die Dateien überschneiden sich: %Ln Zeilen, die auch in einer früheren Datei stehen, wurden nicht erneut gezählt. Sie können stattdessen addiert werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The times run from %1 to %2, which is more than the limit of %n year(s). Some of them are probably wrong.</source>
        <translation>
            <numerusform>Die Zeiten reichen von %1 bis %2 und überschreiten damit die Grenze von %n Jahr. Einige sind vermutlich falsch.</numerusform>
            <numerusform>Die Zeiten reichen von %1 bis %2 und überschreiten damit die Grenze von %n Jahren. Einige sind vermutlich falsch.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has no headings, so “%1” has to be a column’s number.</source>
        <translation>Die Tabelle hat keine Überschriften, daher muss „%1“ die Nummer einer Spalte sein.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Did you mean “%2”?</source>
        <translation>Es gibt keine Spalte „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>It is no Slurm log, bill or monitoring export, and none of its columns is named like a time or a number of GPUs.</source>
        <translation>Dies ist weder ein Slurm-Log noch eine Rechnung oder ein Monitoring-Export, und kein Spaltenname deutet auf eine Zeit oder eine GPU-Zahl hin.</translation>
    </message>
    <message>
        <source>No column is named like a start or a time. Choose it. For nvidia-smi, add timestamp to --query-gpu.</source>
        <translation>Kein Spaltenname deutet auf einen Start oder eine Zeit hin. Wählen Sie die Spalte. Ergänzen Sie bei nvidia-smi timestamp in --query-gpu.</translation>
    </message>
    <message>
        <source>Choose only one of GPUs, GPU-hours and the busy share.</source>
        <translation>Wählen Sie nur eines: GPUs, GPU-Stunden oder Aktivanteil.</translation>
    </message>
    <message>
        <source>No column is named like a number of GPUs, or like how busy one was. Choose it among: %1.</source>
        <translation>Kein Spaltenname deutet auf eine GPU-Zahl oder die Aktivität einer GPU hin. Wählen Sie die Spalte aus diesen: %1.</translation>
    </message>
    <message>
        <source>The rows seem to be jobs, but no column is named like an end or a duration. Choose it.</source>
        <translation>Die Zeilen scheinen Jobs zu sein, aber kein Spaltenname deutet auf ein Ende oder eine Dauer hin. Wählen Sie die Spalte.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punkt: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Komma: 1.234,5</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Spreadsheet dates</source>
        <translation>Tabellen-Datumswerte</translation>
    </message>
    <message>
        <source>Year, month and day</source>
        <translation>Jahr, Monat und Tag</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Numbers of GPUs</source>
        <translation>Anzahl der GPUs</translation>
    </message>
    <message>
        <source>How busy a GPU was</source>
        <translation>Aktivität einer GPU</translation>
    </message>
    <message>
        <source>Start or time</source>
        <translation>Start oder Zeit</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Nodes, times GPUs</source>
        <translation>Knoten, mal GPUs</translation>
    </message>
    <message>
        <source>Host or device</source>
        <translation>Host oder Gerät</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU-Typ</translation>
    </message>
    <message>
        <source>There are headings, but no rows under them.</source>
        <translation>Es gibt Überschriften, aber keine Zeilen darunter.</translation>
    </message>
    <message>
        <source>This is a list of prices, not a history of use. It goes into the catalog: rackoner catalog import.</source>
        <translation>Dies ist eine Preisliste, keine Nutzungshistorie. Sie gehört in den Katalog: rackoner catalog import.</translation>
    </message>
    <message>
        <source>Some bytes are not UTF-8. No number depends on them, but names may look wrong until an encoding is chosen, such as windows-1252.</source>
        <translation>Einige Bytes sind kein UTF-8. Keine Zahl hängt davon ab, aber Namen können falsch aussehen, bis eine Kodierung wie windows-1252 gewählt ist.</translation>
    </message>
    <message>
        <source>Its dates or numbers are written in ways that contradict one another.</source>
        <translation>Die Schreibweisen der Datumsangaben oder Zahlen widersprechen einander.</translation>
    </message>
    <message>
        <source>Each job is taken to start when it was submitted. That shows demand as if nothing had queued.</source>
        <translation>Als Start jedes Jobs gilt der Zeitpunkt seiner Einreichung. Das zeigt den Bedarf, als hätte nichts warten müssen.</translation>
    </message>
    <message>
        <source>The JSON is broken near “%1”: %2.</source>
        <translation>Das JSON ist bei „%1“ fehlerhaft: %2.</translation>
    </message>
    <message>
        <source>One entry of the JSON is larger than the limit of %1 MB.</source>
        <translation>Ein Eintrag des JSON überschreitet die Grenze von %1&#xa0;MB.</translation>
    </message>
    <message>
        <source>The JSON is cut short or broken. Export it again.</source>
        <translation>Das JSON ist abgeschnitten oder fehlerhaft. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It seems to be UTF-16 with no byte order mark. Choose the encoding UTF-16LE or UTF-16BE.</source>
        <translation>Die Datei scheint UTF-16 ohne Byte Order Mark zu sein. Wählen Sie die Kodierung UTF-16LE oder UTF-16BE.</translation>
    </message>
    <message>
        <source>It holds no table with commas, semicolons, tabs or bars between its columns.</source>
        <translation>Die Datei enthält keine Tabelle mit Kommas, Semikolons, Tabulatoren oder senkrechten Strichen zwischen den Spalten.</translation>
    </message>
    <message>
        <source>There are more prices than the limit of %L1.</source>
        <translation>Die Zahl der Preise überschreitet die Grenze von %L1.</translation>
    </message>
    <message>
        <source>Rows with a fault were left out. The first: line %1 has too many or too few columns.</source>
        <translation>Fehlerhafte Zeilen wurden ausgelassen. Die erste: Zeile %1 hat zu viele oder zu wenige Spalten.</translation>
    </message>
    <message>
        <source>Rows with a fault were left out. The first: in line %1, “%2” cannot be read as %3.</source>
        <translation>Fehlerhafte Zeilen wurden ausgelassen. Die erste: In Zeile %1 ist „%2“ nicht als %3 lesbar.</translation>
    </message>
    <message>
        <source>The chosen days hold no usage. It runs from %1 to %2.</source>
        <translation>Die gewählten Tage enthalten keine Nutzung. Diese reicht von %1 bis %2.</translation>
    </message>
    <message>
        <source>%1: no GPUs were used under “%2”. There are: %3.</source>
        <translation>%1: Unter „%2“ wurden keine GPUs genutzt. Vorhanden sind: %3.</translation>
    </message>
    <message>
        <source>The date “%1” does not fit the chosen order of day and month.</source>
        <translation>Das Datum „%1“ passt nicht zur gewählten Reihenfolge von Tag und Monat.</translation>
    </message>
    <message>
        <source>Some dates have the day first and others the month, such as “%1”. Export the file again, without saving it from a spreadsheet.</source>
        <translation>In manchen Datumsangaben steht der Tag zuerst, in anderen der Monat, etwa in „%1“. Exportieren Sie die Datei erneut, ohne sie in einer Tabellenkalkulation zu speichern.</translation>
    </message>
    <message>
        <source>The duration “%1” could be hours and minutes, or minutes and seconds.</source>
        <translation>Die Dauer „%1“ kann Stunden und Minuten oder Minuten und Sekunden bedeuten.</translation>
    </message>
    <message>
        <source>In the date “%1”, either the day or the month could come first, and nothing in the file settles it.</source>
        <translation>Im Datum „%1“ kann der Tag oder der Monat zuerst stehen, und nichts in der Datei klärt das.</translation>
    </message>
    <message>
        <source>Dates with dots, such as “%1”, were read with the day first.</source>
        <translation>Datumsangaben mit Punkten wie „%1“ wurden mit dem Tag zuerst gelesen.</translation>
    </message>
    <message>
        <source>The number “%1” could have three decimals or be in the thousands, and nothing in the file settles it.</source>
        <translation>Die Zahl „%1“ kann drei Nachkommastellen oder ein Tausendertrennzeichen haben, und nichts in der Datei klärt das.</translation>
    </message>
    <message>
        <source>The time “%1” could be a spreadsheet’s date, or a number of seconds.</source>
        <translation>Die Zeit „%1“ kann ein Datumswert einer Tabellenkalkulation oder eine Zahl von Sekunden sein.</translation>
    </message>
    <message>
        <source>Times are bare numbers. They were read as seconds from an unknown date.</source>
        <translation>Die Zeiten sind bloße Zahlen. Sie wurden als Sekunden ab einem unbekannten Datum gelesen.</translation>
    </message>
    <message>
        <source>Durations are bare numbers. They were read as seconds.</source>
        <translation>Die Dauern sind bloße Zahlen. Sie wurden als Sekunden gelesen.</translation>
    </message>
    <message>
        <source>The built-in price is %1</source>
        <translation>Der mitgelieferte Preis ist %1</translation>
    </message>
    <message>
        <source>The median for this GPU is %1</source>
        <translation>Der Median für diese GPU ist %1</translation>
    </message>
    <message>
        <source>No GPU costs that, so check the unit</source>
        <translation>Keine GPU hat diesen Preis; prüfen Sie die Einheit</translation>
    </message>
    <message>
        <source>Its dates are bare numbers. Write them like 2026-05-17.</source>
        <translation>Die Datumsangaben sind bloße Zahlen. Schreiben Sie sie wie 2026-05-17.</translation>
    </message>
    <message>
        <source>Outlier: %1. %2</source>
        <comment>a doubt, and the source</comment>
        <translation>Ausreißer: %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were read.</source>
        <translation>
            <numerusform>%Ln Zeile wurde gelesen.</numerusform>
            <numerusform>%Ln Zeilen wurden gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prices: %1.</source>
        <translation>Preise: %1.</translation>
    </message>
    <message>
        <source>Outliers among them: %1.</source>
        <translation>Davon Ausreißer: %1.</translation>
    </message>
    <message>
        <source>Instance types: %1.</source>
        <translation>Instanztypen: %1.</translation>
    </message>
    <message>
        <source>Other sizes, zones or dates of the same offers: %1.</source>
        <translation>Andere Größen, Zonen oder Stichtage derselben Angebote: %1.</translation>
    </message>
    <message>
        <source>With a blank price or 0, which is missing and not free: %1.</source>
        <translation>Mit leerem Preis oder 0, also fehlend und nicht kostenlos: %1.</translation>
    </message>
    <message>
        <source>With no whole GPU: %1.</source>
        <translation>Ohne ganze GPU: %1.</translation>
    </message>
    <message>
        <source>With a fault: %1.</source>
        <translation>Fehlerhaft: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n price(s) were not stored, since the catalog has later ones, or ones that you edited.</source>
        <translation>
            <numerusform>%n Preis wurde nicht gespeichert, da der Katalog einen neueren oder von Ihnen bearbeiteten enthält.</numerusform>
            <numerusform>%n Preise wurden nicht gespeichert, da der Katalog neuere oder von Ihnen bearbeitete enthält.</numerusform>
        </translation>
    </message>
    <message>
        <source>Why it is an outlier</source>
        <translation>Warum ein Ausreißer</translation>
    </message>
    <message>
        <source>The query’s series name no GPU and no known metric. Say whether they are numbers of GPUs, or how busy one GPU was.</source>
        <translation>Die Zeitreihen der Abfrage nennen keine GPU und keine bekannte Metrik. Geben Sie an, ob sie die Anzahl der GPUs oder die Aktivität einer GPU zeigen.</translation>
    </message>
    <message>
        <source>The query failed, or found no series. Query a range of DCGM_FI_DEV_GPU_UTIL.</source>
        <translation>Die Abfrage ist fehlgeschlagen oder hat keine Zeitreihe gefunden. Fragen Sie einen Zeitraum von DCGM_FI_DEV_GPU_UTIL ab.</translation>
    </message>
    <message>
        <source>This query is of one instant, which is no history. Use /api/v1/query_range, with a start, an end and a step.</source>
        <translation>Diese Abfrage betrifft einen einzigen Zeitpunkt und ist keine Historie. Verwenden Sie /api/v1/query_range mit start, end und step.</translation>
    </message>
    <message>
        <source>None of its series says how busy a GPU was. Query a range of DCGM_FI_DEV_GPU_UTIL.</source>
        <translation>Keine der Zeitreihen zeigt die Aktivität einer GPU. Fragen Sie einen Zeitraum von DCGM_FI_DEV_GPU_UTIL ab.</translation>
    </message>
    <message>
        <source>The table has no column of providers. Name the provider.</source>
        <translation>Die Tabelle hat keine Anbieterspalte. Nennen Sie den Anbieter.</translation>
    </message>
    <message>
        <source>The price in line %1 could be for a GPU or a node, and for an hour or a month.</source>
        <translation>Der Preis in Zeile %1 kann für eine GPU oder einen Knoten und für eine Stunde oder einen Monat gelten.</translation>
    </message>
    <message>
        <source>Prices that name no currency were taken to be in US dollars.</source>
        <translation>Für Preise ohne Währung wurden US-Dollar angenommen.</translation>
    </message>
    <message numerus="yes">
        <source>A node whose GPUs are not given was taken to have %n.</source>
        <translation>
            <numerusform>Für einen Knoten ohne GPU-Angabe wurde %n GPU angenommen.</numerusform>
            <numerusform>Für einen Knoten ohne GPU-Angabe wurden %n GPUs angenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Contracts with no term got 12 months, and hardware a life of 36.</source>
        <translation>Verträge ohne Laufzeit haben 12 Monate erhalten, Hardware eine Nutzungsdauer von 36.</translation>
    </message>
    <message>
        <source>Imported quote</source>
        <translation>Importiertes Angebot</translation>
    </message>
    <message>
        <source>Line %1 is longer than the limit of %2 MB.</source>
        <translation>Zeile %1 überschreitet die Grenze von %2&#xa0;MB.</translation>
    </message>
    <message>
        <source>Line %1 has more columns than the limit of %L2.</source>
        <translation>Zeile %1 überschreitet die Grenze von %L2 Spalten.</translation>
    </message>
    <message>
        <source>The log has no headings. Column %1 was taken to be how busy the GPU was.</source>
        <translation>Das Log hat keine Überschriften. Spalte %1 wurde als Aktivität der GPU gelesen.</translation>
    </message>
    <message>
        <source>Each series counts as one GPU. If this is an average over many, export a series for each, or the number that are in use.</source>
        <translation>Jede Zeitreihe zählt als eine GPU. Falls dies ein Mittel über viele ist, exportieren Sie eine Zeitreihe je GPU oder die Anzahl der genutzten.</translation>
    </message>
    <message numerus="yes">
        <source>Each of the %n busy column(s) counts as one GPU.</source>
        <translation>
            <numerusform>%n Aktivitätsspalte zählt als eine GPU.</numerusform>
            <numerusform>Jede der %n Aktivitätsspalten zählt als eine GPU.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more series than the limit of %L1.</source>
        <translation>Die Zahl der Zeitreihen überschreitet die Grenze von %L1.</translation>
    </message>
    <message>
        <source>No column names the GPU, so rows of one moment were taken to be different GPUs.</source>
        <translation>Keine Spalte nennt die GPU, daher gelten Zeilen desselben Zeitpunkts als verschiedene GPUs.</translation>
    </message>
    <message>
        <source>Rows that share a time were added up.</source>
        <translation>Zeilen mit derselben Zeit wurden addiert.</translation>
    </message>
    <message>
        <source>The rows come at uneven times, so each is taken to hold until the next.</source>
        <translation>Die Zeilen folgen in ungleichen Abständen, daher gilt jede bis zur nächsten.</translation>
    </message>
    <message>
        <source>The samples are all of one instant, which is no history. Export a range of time.</source>
        <translation>Alle Messwerte stammen von einem einzigen Zeitpunkt und sind keine Historie. Exportieren Sie einen Zeitraum.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s) repeat a time, as with shared GPUs, overlapping exports or a clock that is set back. The highest value of each time counts.</source>
        <translation>
            <numerusform>%Ln Messwert wiederholt eine Zeit, etwa bei geteilten GPUs, überlappenden Exporten oder einer zurückgestellten Uhr. Je Zeitpunkt zählt der höchste Wert.</numerusform>
            <numerusform>%Ln Messwerte wiederholen eine Zeit, etwa bei geteilten GPUs, überlappenden Exporten oder einer zurückgestellten Uhr. Je Zeitpunkt zählt der höchste Wert.</numerusform>
        </translation>
    </message>
    <message>
        <source>SkyPilot’s lists do not name their provider, and its instance types do not show it. Name the provider.</source>
        <translation>Die Listen von SkyPilot nennen ihren Anbieter nicht, und die Instanztypen lassen ihn nicht erkennen. Nennen Sie den Anbieter.</translation>
    </message>
    <message>
        <source>It leaves out the machine that holds the GPU</source>
        <translation>Die Maschine, in der die GPU steckt, ist nicht enthalten</translation>
    </message>
    <message>
        <source>SkyPilot’s catalog</source>
        <translation>Katalog von SkyPilot</translation>
    </message>
    <message>
        <source>%1 Run this instead: %2</source>
        <translation>%1 Führen Sie stattdessen dies aus: %2</translation>
    </message>
    <message>
        <source>The log lacks one of JobID, Start and Elapsed.</source>
        <translation>Dem Log fehlt eine der Spalten JobID, Start und Elapsed.</translation>
    </message>
    <message>
        <source>The log has the GPUs that were asked for, which may not be those that were given.</source>
        <translation>Das Log enthält die angeforderten GPUs, die von den zugeteilten abweichen können.</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), a job’s name or comment holds the delimiter. Their other columns were put back in place.</source>
        <translation>
            <numerusform>In %Ln Zeile enthält der Name oder Kommentar eines Jobs das Trennzeichen. Die übrigen Spalten wurden wieder richtig zugeordnet.</numerusform>
            <numerusform>In %Ln Zeilen enthält der Name oder Kommentar eines Jobs das Trennzeichen. Die übrigen Spalten wurden wieder richtig zugeordnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>In line %1, sacct has cut a column short with “+”, so GPUs would be missed.</source>
        <translation>In Zeile %1 hat sacct eine Spalte mit „+“ gekürzt, sodass GPUs übersehen würden.</translation>
    </message>
    <message>
        <source>This is a Slurm log without its line of headings.</source>
        <translation>Dies ist ein Slurm-Log ohne seine Kopfzeile.</translation>
    </message>
    <message>
        <source>This Slurm log has no column AllocTRES, which holds the GPUs.</source>
        <translation>Diesem Slurm-Log fehlt die Spalte AllocTRES, die die GPUs enthält.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with the id and the start of another were not counted again.</source>
        <translation>
            <numerusform>%Ln Zeile mit der ID und dem Start einer anderen wurde nicht erneut gezählt.</numerusform>
            <numerusform>%Ln Zeilen mit der ID und dem Start einer anderen wurden nicht erneut gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV.</source>
        <translation>Dies ist eine alte .xls-Arbeitsmappe oder eine mit Passwort. Speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>This is a PDF, which holds no usage by the hour. Export the detailed bill as CSV.</source>
        <translation>Dies ist ein PDF, das keine stundengenaue Nutzung enthält. Exportieren Sie die detaillierte Rechnung als CSV.</translation>
    </message>
    <message>
        <source>There are more files than the limit of %L1.</source>
        <translation>Die Zahl der Dateien überschreitet die Grenze von %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were passed over. The first: %1</source>
        <translation>
            <numerusform>%n Datei wurde übersprungen: %1</numerusform>
            <numerusform>%n Dateien wurden übersprungen. Die erste: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Der Import wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Die Datei kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Download or pack it again.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten. Laden Sie sie erneut herunter, oder packen Sie sie neu.</translation>
    </message>
    <message numerus="yes">
        <source>It is packed more than %n time(s) over. Unpack it first.</source>
        <translation>
            <numerusform>Die Datei ist mehr als %n-mal gepackt. Entpacken Sie sie zuerst.</numerusform>
            <numerusform>Die Datei ist mehr als %n-mal gepackt. Entpacken Sie sie zuerst.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be unpacked into the temporary folder: %1.</source>
        <translation>Die Datei lässt sich nicht in den temporären Ordner entpacken: %1.</translation>
    </message>
    <message>
        <source>This kind of document cannot be read. Save the table as .xlsx or CSV.</source>
        <translation>Diese Art von Dokument ist nicht lesbar. Speichern Sie die Tabelle als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation>Es gibt kein Blatt „%1“. Die Blätter sind: %2.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Slurm log</source>
        <translation>Slurm-Log</translation>
    </message>
    <message>
        <source>Table of jobs</source>
        <translation>Jobtabelle</translation>
    </message>
    <message>
        <source>Table of GPUs over time</source>
        <translation>Tabelle der GPUs im Zeitverlauf</translation>
    </message>
    <message>
        <source>FOCUS bill</source>
        <translation>FOCUS-Rechnung</translation>
    </message>
    <message>
        <source>AWS bill (legacy CUR)</source>
        <translation>AWS-Rechnung (Legacy-CUR)</translation>
    </message>
    <message>
        <source>AWS bill (CUR 2.0)</source>
        <translation>AWS-Rechnung (CUR 2.0)</translation>
    </message>
    <message>
        <source>Azure cost details</source>
        <translation>Azure-Kostendetails</translation>
    </message>
    <message>
        <source>Google Cloud bill</source>
        <translation>Google-Cloud-Rechnung</translation>
    </message>
    <message>
        <source>Prometheus query</source>
        <translation>Prometheus-Abfrage</translation>
    </message>
    <message>
        <source>nvidia-smi log</source>
        <translation>nvidia-smi-Log</translation>
    </message>
    <message>
        <source>Monitoring export</source>
        <translation>Monitoring-Export</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>Keine GPUs</translation>
    </message>
    <message>
        <source>Never started</source>
        <translation>Nie gestartet</translation>
    </message>
    <message>
        <source>No end or duration</source>
        <translation>Ohne Ende oder Dauer</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>Other metrics</source>
        <translation>Andere Metriken</translation>
    </message>
    <message>
        <source>Storage or egress, counted apart</source>
        <translation>Speicher oder Egress, gesondert gezählt</translation>
    </message>
    <message>
        <source>Add-ons and offsets that repeat hours</source>
        <translation>Zusatz- und Ausgleichsposten, die Stunden wiederholen</translation>
    </message>
    <message>
        <source>Credits, tax and commitments’ fees</source>
        <translation>Guthaben, Steuern und Commitment-Gebühren</translation>
    </message>
    <message>
        <source>Unknown instance types</source>
        <translation>Unbekannte Instanztypen</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Repeats of another row</source>
        <translation>Wiederholungen einer anderen Zeile</translation>
    </message>
    <message>
        <source>Too many or too few columns</source>
        <translation>Zu viele oder zu wenige Spalten</translation>
    </message>
    <message>
        <source>A value cannot be read</source>
        <translation>Ein Wert ist nicht lesbar</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Alle übrigen</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>Nicht benannt</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <comment>a kind of file, and two days</comment>
        <translation>%1, %2 bis %3</translation>
    </message>
    <message>
        <source>Average GPUs</source>
        <translation>GPUs im Mittel</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>Peak GPUs</source>
        <translation>GPUs in der Spitze</translation>
    </message>
    <message>
        <source>The most at one time</source>
        <translation>Höchstzahl zur selben Zeit</translation>
    </message>
    <message>
        <source>Average ÷ peak</source>
        <translation>Mittel ÷ Spitze</translation>
    </message>
    <message>
        <source>Burstiness</source>
        <translation>Schwankung</translation>
    </message>
    <message>
        <source>100% is all or nothing</source>
        <translation>100&#xa0;% heißt alles oder nichts</translation>
    </message>
    <message>
        <source>Trend a month</source>
        <translation>Trend pro Monat</translation>
    </message>
    <message>
        <source>Of the average, on a straight line</source>
        <translation>Vom Mittel, linear</translation>
    </message>
    <message>
        <source>It takes two weeks to tell</source>
        <translation>Erst ab zwei Wochen erkennbar</translation>
    </message>
    <message>
        <source>Paid a GPU-hour</source>
        <translation>Gezahlt je GPU-Stunde</translation>
    </message>
    <message>
        <source>%1 for the GPUs</source>
        <translation>%1 für die GPUs</translation>
    </message>
    <message>
        <source>The whole bill</source>
        <translation>Die gesamte Rechnung</translation>
    </message>
    <message>
        <source>As billed, with tax and credits</source>
        <translation>Wie berechnet, mit Steuern und Guthaben</translation>
    </message>
    <message>
        <source>A GPU counts as in use while it is more than %1 busy. On average, the GPUs were %2 busy.</source>
        <translation>Eine GPU gilt als genutzt, solange sie zu mehr als %1 aktiv ist. Im Mittel waren die GPUs zu %2 aktiv.</translation>
    </message>
    <message>
        <source>Rows used: %1 of %2</source>
        <translation>Verwendete Zeilen: %1 von %2</translation>
    </message>
    <message>
        <source>Samples used: %1 of %2</source>
        <translation>Verwendete Messwerte: %1 von %2</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Outside what is chosen</source>
        <translation>Außerhalb der Auswahl</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet and save it as CSV.</source>
        <translation>Die Arbeitsmappe ist beschädigt. Öffnen Sie sie in einer Tabellenkalkulation, und speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>The workbook has more text than the limit of %1 MB. Save the sheet as CSV.</source>
        <translation>Der Text der Arbeitsmappe überschreitet die Grenze von %1&#xa0;MB. Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 times its size. If that is right, unpack it first.</source>
        <translation>Entpackt überschreitet die Datei die Grenze des %1-Fachen ihrer Größe. Falls das stimmt, entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The archive has a password. Unpack it first.</source>
        <translation>Das Archiv hat ein Passwort. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>Residency</source>
        <translation>Datenstandort</translation>
    </message>
    <message>
        <source>Interruptions</source>
        <translation>Unterbrechungen</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Zu klein</translation>
    </message>
    <message>
        <source>Never starts</source>
        <translation>Startet nie</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month in a sentence, as a pattern of Qt&apos;s.</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date in a table, as a pattern of Qt&apos;s.</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Meets</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>any</source>
        <comment>region</comment>
        <translation>alle</translation>
    </message>
    <message>
        <source>%1, %2 mo</source>
        <translation>%1, %2 Mon.</translation>
    </message>
    <message>
        <source>%1 / node</source>
        <translation>%1 / Knoten</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1 (alt)</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Nothing eligible</source>
        <translation>Nichts zulässig</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message numerus="yes">
        <source>%n general input(s)</source>
        <translation>
            <numerusform>%n allgemeine Eingabe</numerusform>
            <numerusform>%n allgemeine Eingaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input(s) of %1</source>
        <translation>
            <numerusform>%n Eingabe von %1</numerusform>
            <numerusform>%n Eingaben von %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) that the verdict does not feel</source>
        <translation>
            <numerusform>%n Änderung ohne Einfluss auf die Empfehlung</numerusform>
            <numerusform>%n Änderungen ohne Einfluss auf die Empfehlung</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>%1 kommt hinzu</translation>
    </message>
    <message>
        <source>%1 is removed</source>
        <translation>%1 entfällt</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>GPUs to sign for</source>
        <translation>GPUs bei Abschluss</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Einstufung</translation>
    </message>
    <message>
        <source>They are in different currencies, so their costs cannot be set against each other.</source>
        <translation>Die Währungen sind verschieden, daher lassen sich die Kosten nicht gegenüberstellen.</translation>
    </message>
    <message>
        <source>Nothing is eligible in “%1”, so it has no cost to compare.</source>
        <translation>In „%1“ ist keine Option zulässig, daher gibt es keine Kosten zum Vergleichen.</translation>
    </message>
    <message>
        <source>The verdict is then %1.</source>
        <translation>Die Empfehlung ist dann %1.</translation>
    </message>
    <message>
        <source>The order of the options</source>
        <translation>Die Reihenfolge der Optionen</translation>
    </message>
    <message>
        <source>Base case</source>
        <translation>Basisfall</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>%1 · Demand curve</source>
        <translation>%1 · Bedarfskurve</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>Die Formel</translation>
    </message>
    <message>
        <source>Spot capacity is rarely always there. At 100% it wins on paper too easily.</source>
        <translation>Spot-Kapazität ist selten jederzeit verfügbar. Bei 100&#xa0;% gewinnt sie auf dem Papier zu leicht.</translation>
    </message>
    <message>
        <source>This price is more than six months old.</source>
        <translation>Dieser Preis ist älter als sechs Monate.</translation>
    </message>
    <message>
        <source>Unusual: most lie between %1 and %2. Check the unit.</source>
        <translation>Ungewöhnlich: Üblich sind %1 bis %2. Prüfen Sie die Einheit.</translation>
    </message>
    <message>
        <source>Owners who planned for 95% usually reach 60% to 75%.</source>
        <translation>Eigentümer, die mit 95&#xa0;% geplant haben, erreichen meist 60&#xa0;% bis 75&#xa0;%.</translation>
    </message>
    <message>
        <source>At 0, no option pays for staff.</source>
        <translation>Bei 0 zahlt keine Option für Personal.</translation>
    </message>
    <message>
        <source>Owning takes a team and a facility, and you have neither yet.</source>
        <translation>Eigene Hardware braucht ein Team und ein Rechenzentrum, und Sie haben noch keines von beiden.</translation>
    </message>
    <message>
        <source>Owning takes a facility or colocation, and you have none yet.</source>
        <translation>Eigene Hardware braucht ein Rechenzentrum oder Colocation, und das fehlt Ihnen noch.</translation>
    </message>
    <message>
        <source>Owning takes a team, and you have none yet.</source>
        <translation>Eigene Hardware braucht ein Team, und Sie haben noch keines.</translation>
    </message>
    <message>
        <source>No egress is counted.</source>
        <translation>Egress ist nicht eingerechnet.</translation>
    </message>
    <message>
        <source>No staff is counted.</source>
        <translation>Personal ist nicht eingerechnet.</translation>
    </message>
    <message>
        <source>Bandwidth may be billed apart.</source>
        <translation>Bandbreite wird eventuell gesondert berechnet.</translation>
    </message>
    <message>
        <source>Remote hands may be billed apart.</source>
        <translation>Remote Hands werden eventuell gesondert berechnet.</translation>
    </message>
    <message>
        <source>Power and remote hands may be billed apart.</source>
        <translation>Strom und Remote Hands werden eventuell gesondert berechnet.</translation>
    </message>
    <message>
        <source>No power is counted.</source>
        <translation>Strom ist nicht eingerechnet.</translation>
    </message>
    <message>
        <source>Training spans nodes, but no interconnect is named.</source>
        <translation>Das Training läuft über mehrere Knoten, aber es ist kein Interconnect genannt.</translation>
    </message>
    <message>
        <source>The latency is not known.</source>
        <translation>Die Latenz ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Gained in month %1</source>
        <translation>Aufgeholt in Monat %1</translation>
    </message>
    <message>
        <source>Payback of %1</source>
        <translation>Amortisation von %1</translation>
    </message>
    <message>
        <source>From then on it is never behind again</source>
        <translation>Von da an gibt es keinen Rückstand mehr</translation>
    </message>
    <message>
        <source>An hour, after “%1”</source>
        <translation>Eine Stunde, nach „%1“</translation>
    </message>
    <message>
        <source>Time between interruptions of one job</source>
        <translation>Zeit zwischen Unterbrechungen eines Jobs</translation>
    </message>
    <message>
        <source>Hours lost in a month</source>
        <translation>Verlorene Stunden pro Monat</translation>
    </message>
    <message>
        <source>Money lost in a month</source>
        <translation>Verlorener Betrag pro Monat</translation>
    </message>
    <message>
        <source>Cost of a million tokens of %1</source>
        <translation>Kosten je Million Token für %1</translation>
    </message>
    <message>
        <source>Difference in %1</source>
        <translation>Differenz bei %1</translation>
    </message>
    <message>
        <source>%1, rounded up</source>
        <translation>%1, aufgerundet</translation>
    </message>
    <message>
        <source>Nothing is paid</source>
        <translation>Es wird nichts gezahlt</translation>
    </message>
    <message>
        <source>The sum of its parts</source>
        <translation>Die Summe der Teile</translation>
    </message>
    <message>
        <source>Tier’s rate</source>
        <translation>Satz der Staffel</translation>
    </message>
    <message>
        <source>Tier’s start</source>
        <translation>Beginn der Staffel</translation>
    </message>
    <message>
        <source>Months left</source>
        <translation>Restmonate</translation>
    </message>
    <message>
        <source>Counted on the calendar, until the term ends</source>
        <translation>Nach Kalender gezählt, bis die Laufzeit endet</translation>
    </message>
    <message>
        <source>Years in service</source>
        <translation>Jahre in Betrieb</translation>
    </message>
    <message>
        <source>The hardware’s age when it is sold or valued</source>
        <translation>Das Alter der Hardware bei Verkauf oder Bewertung</translation>
    </message>
    <message>
        <source>Price after discount</source>
        <translation>Preis nach Rabatt</translation>
    </message>
    <message>
        <source>Price of the nodes</source>
        <translation>Preis der Knoten</translation>
    </message>
    <message>
        <source>Monthly rent</source>
        <translation>Monatsmiete</translation>
    </message>
    <message>
        <source>Rent at the horizon’s prices</source>
        <translation>Miete zu den Preisen am Horizont</translation>
    </message>
    <message>
        <source>Price of all nodes in service</source>
        <translation>Preis aller Knoten in Betrieb</translation>
    </message>
    <message>
        <source>Monthly rent of all tranches</source>
        <translation>Monatsmiete aller Tranchen</translation>
    </message>
    <message>
        <source>Power installed</source>
        <translation>Installierte Leistung</translation>
    </message>
    <message>
        <source>Power at full load</source>
        <translation>Leistung bei Volllast</translation>
    </message>
    <message>
        <source>Engineers needed</source>
        <translation>Benötigte Fachkräfte</translation>
    </message>
    <message>
        <source>An engineer’s month</source>
        <translation>Monatskosten einer Fachkraft</translation>
    </message>
    <message>
        <source>Rent and fees</source>
        <translation>Miete und Gebühren</translation>
    </message>
    <message>
        <source>Bill for use</source>
        <translation>Rechnung für Nutzung</translation>
    </message>
    <message>
        <source>Whole bill</source>
        <translation>Gesamtrechnung</translation>
    </message>
    <message>
        <source>Support fee</source>
        <translation>Supportgebühr</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>Rechnung</translation>
    </message>
    <message>
        <source>Credits left</source>
        <translation>Restguthaben</translation>
    </message>
    <message>
        <source>Engineers’ time on the move</source>
        <translation>Arbeitszeit für den Umzug</translation>
    </message>
    <message>
        <source>The benchmark</source>
        <translation>Der Benchmark</translation>
    </message>
    <message>
        <source>Data transfer</source>
        <translation>Datenübertragung</translation>
    </message>
    <message>
        <source>Getting into full stride</source>
        <translation>Einarbeitung</translation>
    </message>
    <message>
        <source>Tools and other costs</source>
        <translation>Werkzeuge und sonstige Kosten</translation>
    </message>
    <message>
        <source>Setup cost, by the plan</source>
        <translation>Einrichtungskosten laut Plan</translation>
    </message>
    <message>
        <source>Resale value</source>
        <translation>Wiederverkaufswert</translation>
    </message>
    <message>
        <source>All stored data</source>
        <translation>Alle gespeicherten Daten</translation>
    </message>
    <message>
        <source>Time for the transfer</source>
        <translation>Dauer der Übertragung</translation>
    </message>
    <message>
        <source>A TB is 8,000 gigabits, and a day 86,400 seconds</source>
        <translation>Ein TB hat 8.000 Gigabit, ein Tag 86.400 Sekunden</translation>
    </message>
    <message>
        <source>Delay from a slow transfer</source>
        <translation>Verzug durch langsame Übertragung</translation>
    </message>
    <message>
        <source>Overruns</source>
        <translation>Verzögerungen</translation>
    </message>
    <message>
        <source>Until validation starts</source>
        <translation>Bis die Validierung beginnt</translation>
    </message>
    <message>
        <source>Until work can move</source>
        <translation>Bis die Arbeit umziehen kann</translation>
    </message>
    <message>
        <source>From signature to the cutover</source>
        <translation>Vom Abschluss bis zur Umstellung</translation>
    </message>
    <message>
        <source>GPUs in one job</source>
        <translation>GPUs in einem Job</translation>
    </message>
    <message>
        <source>Failures an hour</source>
        <translation>Ausfälle pro Stunde</translation>
    </message>
    <message>
        <source>Pause for each failure</source>
        <translation>Pause je Ausfall</translation>
    </message>
    <message>
        <source>Downtime for each failure</source>
        <translation>Stillstand je Ausfall</translation>
    </message>
    <message>
        <source>Time to write a checkpoint</source>
        <translation>Schreibzeit eines Checkpoints</translation>
    </message>
    <message>
        <source>Work between checkpoints</source>
        <translation>Arbeit zwischen Checkpoints</translation>
    </message>
    <message>
        <source>Time to reach a checkpoint, with reruns</source>
        <translation>Zeit bis zu einem Checkpoint, mit Wiederholungen</translation>
    </message>
    <message>
        <source>Time for the last stretch, with reruns</source>
        <translation>Zeit für den letzten Abschnitt, mit Wiederholungen</translation>
    </message>
    <message>
        <source>Time that a run takes</source>
        <translation>Zeit, die ein Lauf braucht</translation>
    </message>
    <message>
        <source>Failures in a run</source>
        <translation>Ausfälle je Lauf</translation>
    </message>
    <message>
        <source>Time lost to it</source>
        <translation>Dadurch verlorene Zeit</translation>
    </message>
    <message>
        <source>Checkpoints sent out</source>
        <translation>Ausgehende Checkpoints</translation>
    </message>
    <message>
        <source>present cost, %1 mo</source>
        <translation>Barwert, %1 Mon.</translation>
    </message>
    <message>
        <source>%1 of the bill fixed</source>
        <translation>%1 der Kosten fix</translation>
    </message>
    <message>
        <source>%1: all cash over the horizon, discounted at %2.
The first month there costs %3, of which %4 is fixed and %5 depends on use.</source>
        <translation>%1: alle Zahlungen bis zum Horizont, abgezinst mit %2.
Der erste Monat dort kostet %3; davon sind %4 fix und %5 nutzungsabhängig.</translation>
    </message>
    <message>
        <source>more than today</source>
        <translation>mehr als heute</translation>
    </message>
    <message>
        <source>saved against today</source>
        <translation>weniger als heute</translation>
    </message>
    <message>
        <source>nothing to pay back</source>
        <translation>nichts zu amortisieren</translation>
    </message>
    <message>
        <source>to pay back</source>
        <translation>bis Amortisation</translation>
    </message>
    <message>
        <source>pays back</source>
        <translation>amortisiert</translation>
    </message>
    <message>
        <source>%1 up front</source>
        <translation>%1 vorab</translation>
    </message>
    <message>
        <source>The time from which the cash paid stays at or below what staying put would have cost.
%1 is paid at signature.</source>
        <translation>Der Zeitpunkt, ab dem die geleisteten Zahlungen nicht mehr über dem liegen, was der Status quo gekostet hätte.
%1 werden beim Abschluss gezahlt.</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>gebunden</translation>
    </message>
    <message>
        <source>%1 cannot be cancelled once signed: the setup cost, and the first purchase or the first term’s rent.
%2 of rent is still owed after the horizon, renewals included.</source>
        <translation>%1 sind nach dem Abschluss nicht mehr kündbar: die Einrichtungskosten und der erste Kauf oder die Miete der ersten Laufzeit.
%2 an Miete stehen nach dem Horizont noch aus, Verlängerungen eingeschlossen.</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>Utilization under %1 leans to the cloud, and over %2 to bare metal.</source>
        <translation>Eine Auslastung unter %1 spricht für die Cloud, über %2 für Bare Metal.</translation>
    </message>
    <message>
        <source>inference</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>Training runs under %1 lean to the cloud, strongly under %2, and those over %3 to bare metal.</source>
        <translation>Trainingsläufe unter %1 sprechen für die Cloud, unter %2 deutlich, und solche über %3 für Bare Metal.</translation>
    </message>
    <message>
        <source>GPU spend of up to %1 a month leans to the cloud, and more to bare metal.</source>
        <translation>GPU-Ausgaben bis %1 im Monat sprechen für die Cloud, höhere für Bare Metal.</translation>
    </message>
    <message>
        <source>no isolation</source>
        <translation>keine Isolation</translation>
    </message>
    <message>
        <source>isolation</source>
        <translation>Isolation</translation>
    </message>
    <message>
        <source>Needing a single tenant or your own premises decides for bare metal.</source>
        <translation>Sind Single-Tenant oder eigene Räume nötig, entscheidet das für Bare Metal.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source>A latency limit of %1 or less decides for bare metal.</source>
        <translation>Eine Latenzgrenze von höchstens %1 entscheidet für Bare Metal.</translation>
    </message>
    <message>
        <source>not staffed</source>
        <translation>ohne Personal</translation>
    </message>
    <message>
        <source>staffed</source>
        <translation>mit Personal</translation>
    </message>
    <message>
        <source>Having no team leans to the cloud, though managed bare metal softens this. An MLOps or infrastructure team leans to bare metal.</source>
        <translation>Ein fehlendes Team spricht für die Cloud, auch wenn Managed Bare Metal das abmildert. Ein MLOps- oder Infrastrukturteam spricht für Bare Metal.</translation>
    </message>
    <message>
        <source>Forecastable</source>
        <translation>Planbar</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>4 weeks</source>
        <translation>4 Wochen</translation>
    </message>
    <message>
        <source>Demand that cannot be forecast four weeks ahead leans to the cloud.</source>
        <translation>Bedarf, der sich nicht vier Wochen im Voraus prognostizieren lässt, spricht für die Cloud.</translation>
    </message>
    <message>
        <source>bursty</source>
        <translation>schwankend</translation>
    </message>
    <message>
        <source>not steady</source>
        <translation>ungleichmäßig</translation>
    </message>
    <message>
        <source>not bursty</source>
        <translation>wenig schwankend</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>gleichmäßig</translation>
    </message>
    <message>
        <source>Inference with burstiness over %1 leans to the cloud, and training with %2 or less to bare metal. Yours is %3.</source>
        <translation>Inferenz mit einer Schwankung über %1 spricht für die Cloud, Training mit höchstens %2 für Bare Metal. Ihr Wert ist %3.</translation>
    </message>
    <message>
        <source>A peak under %1 GPUs leans to the cloud, and one of %2 or more to bare metal.</source>
        <translation>Eine Spitze unter %1 GPUs spricht für die Cloud, eine ab %2 für Bare Metal.</translation>
    </message>
    <message numerus="yes">
        <source>A horizon under %n month(s) leans to the cloud.</source>
        <translation>
            <numerusform>Ein Horizont unter %n Monat spricht für die Cloud.</numerusform>
            <numerusform>Ein Horizont unter %n Monaten spricht für die Cloud.</numerusform>
        </translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for work lost to failures.</source>
        <translation>Die Entscheidungsmatrix spricht für Bare Metal (%1), aber %2 kostet %3 mehr, vor allem wegen der durch Ausfälle verlorenen Arbeit.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for GPUs that stand idle.</source>
        <translation>Die Entscheidungsmatrix spricht für Bare Metal (%1), aber %2 kostet %3 mehr, vor allem wegen ungenutzter GPUs.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for space and power.</source>
        <translation>Die Entscheidungsmatrix spricht für Bare Metal (%1), aber %2 kostet %3 mehr, vor allem wegen der Kosten für Fläche und Strom.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for storage and network.</source>
        <translation>Die Entscheidungsmatrix spricht für Bare Metal (%1), aber %2 kostet %3 mehr, vor allem wegen der Kosten für Speicher und Netzwerk.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for support and services.</source>
        <translation>Die Entscheidungsmatrix spricht für Bare Metal (%1), aber %2 kostet %3 mehr, vor allem wegen der Kosten für Support und Dienste.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for staff.</source>
        <translation>Die Entscheidungsmatrix spricht für Bare Metal (%1), aber %2 kostet %3 mehr, vor allem wegen des Personals.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for the move.</source>
        <translation>Die Entscheidungsmatrix spricht für Bare Metal (%1), aber %2 kostet %3 mehr, vor allem wegen des Umzugs.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for the credits that it forgoes.</source>
        <translation>Die Entscheidungsmatrix spricht für Bare Metal (%1), aber %2 kostet %3 mehr, vor allem wegen des entgangenen Guthabens.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for dearer GPU-hours.</source>
        <translation>Die Entscheidungsmatrix spricht für Bare Metal (%1), aber %2 kostet %3 mehr, vor allem wegen teurerer GPU-Stunden.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for work lost to failures.</source>
        <translation>Die Entscheidungsmatrix spricht für die Cloud (%1), aber %2 kostet %3 mehr, vor allem wegen der durch Ausfälle verlorenen Arbeit.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for GPUs that stand idle.</source>
        <translation>Die Entscheidungsmatrix spricht für die Cloud (%1), aber %2 kostet %3 mehr, vor allem wegen ungenutzter GPUs.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for space and power.</source>
        <translation>Die Entscheidungsmatrix spricht für die Cloud (%1), aber %2 kostet %3 mehr, vor allem wegen der Kosten für Fläche und Strom.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for storage and network.</source>
        <translation>Die Entscheidungsmatrix spricht für die Cloud (%1), aber %2 kostet %3 mehr, vor allem wegen der Kosten für Speicher und Netzwerk.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for support and services.</source>
        <translation>Die Entscheidungsmatrix spricht für die Cloud (%1), aber %2 kostet %3 mehr, vor allem wegen der Kosten für Support und Dienste.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for staff.</source>
        <translation>Die Entscheidungsmatrix spricht für die Cloud (%1), aber %2 kostet %3 mehr, vor allem wegen des Personals.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for the move.</source>
        <translation>Die Entscheidungsmatrix spricht für die Cloud (%1), aber %2 kostet %3 mehr, vor allem wegen des Umzugs.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for the credits that it forgoes.</source>
        <translation>Die Entscheidungsmatrix spricht für die Cloud (%1), aber %2 kostet %3 mehr, vor allem wegen des entgangenen Guthabens.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for dearer GPU-hours.</source>
        <translation>Die Entscheidungsmatrix spricht für die Cloud (%1), aber %2 kostet %3 mehr, vor allem wegen teurerer GPU-Stunden.</translation>
    </message>
    <message>
        <source>Bare metal, decisively</source>
        <translation>Bare Metal, entscheidend</translation>
    </message>
    <message>
        <source>Cloud, strongly</source>
        <translation>Cloud, deutlich</translation>
    </message>
    <message>
        <source>Leans to the cloud</source>
        <translation>Spricht für die Cloud</translation>
    </message>
    <message>
        <source>Leans to bare metal</source>
        <translation>Spricht für Bare Metal</translation>
    </message>
    <message>
        <source>Leans neither way</source>
        <translation>Keine Tendenz</translation>
    </message>
    <message>
        <source>The decision matrix leans neither way.</source>
        <translation>Die Entscheidungsmatrix zeigt keine Tendenz.</translation>
    </message>
    <message>
        <source>The decision matrix leans the same way.</source>
        <translation>Die Entscheidungsmatrix weist in dieselbe Richtung.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but this scenario has no leased or owned option.</source>
        <translation>Die Entscheidungsmatrix spricht für Bare Metal (%1), aber dieses Szenario hat keine Leasing- oder Kaufoption.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but every cloud option is excluded.</source>
        <translation>Die Entscheidungsmatrix spricht für die Cloud (%1), aber alle Cloud-Optionen sind ausgeschlossen.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but every leased or owned option is excluded.</source>
        <translation>Die Entscheidungsmatrix spricht für Bare Metal (%1), aber alle Leasing- und Kaufoptionen sind ausgeschlossen.</translation>
    </message>
    <message>
        <source>The decision matrix leans the other way, to %1, which costs the same.</source>
        <translation>Die Entscheidungsmatrix weist in die andere Richtung, zur Option %1, die gleich viel kostet.</translation>
    </message>
    <message>
        <source>over %1 utilization</source>
        <translation>über %1 Auslastung</translation>
    </message>
    <message>
        <source>an infrastructure team</source>
        <translation>ein Infrastrukturteam</translation>
    </message>
    <message>
        <source>a facility</source>
        <translation>ein Rechenzentrum</translation>
    </message>
    <message>
        <source>Training leans to bare metal and inference to the cloud: the known pattern for a split.</source>
        <translation>Das Training spricht für Bare Metal, die Inferenz für die Cloud: das bekannte Muster für eine Aufteilung.</translation>
    </message>
    <message>
        <source>No such work moves</source>
        <translation>Keine solche Arbeit zieht um</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Lieferung</translation>
    </message>
    <message>
        <source>Hot data</source>
        <translation>Heiße Daten</translation>
    </message>
    <message>
        <source>The other data</source>
        <translation>Übrige Daten</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>Standby</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>two dates</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 has no plan yet. It is taken to need a lead of %2, an overlap of %3 and %4 of setup.</source>
        <translation>%1 hat noch keinen Plan. Angenommen werden %2 Vorlauf, %3 Parallelbetrieb und %4 für die Einrichtung.</translation>
    </message>
    <message>
        <source>Signed on %1, the move to %2 is complete on %3, with %4 of paying for both and %5 of setup.</source>
        <translation>Bei Abschluss am %1 ist der Umzug zu %2 am %3 beendet. Dabei fallen %4 Parallelbetrieb und %5 für die Einrichtung an.</translation>
    </message>
    <message>
        <source>The cutover comes after %1, but the horizon ends after %2. Shorten the plan, sign earlier or look further ahead.</source>
        <translation>Die Zeit bis zur Umstellung beträgt %1, der Horizont aber nur %2. Kürzen Sie den Plan, schließen Sie früher ab oder verlängern Sie den Horizont.</translation>
    </message>
    <message>
        <source>The hot data arrives %1 after “%2” needs it. Use a faster link, or lengthen the validation.</source>
        <translation>Die heißen Daten kommen für „%2“ %1 zu spät an. Nutzen Sie eine schnellere Leitung, oder verlängern Sie die Validierung.</translation>
    </message>
    <message>
        <source>The last of the data arrives %1 after the cutover. Use a faster link, or lengthen the plan.</source>
        <translation>Die letzten Daten kommen %1 nach der Umstellung an. Nutzen Sie eine schnellere Leitung, oder verlängern Sie den Plan.</translation>
    </message>
    <message>
        <source>Lead time</source>
        <translation>Vorlaufzeit</translation>
    </message>
    <message>
        <source>Paying for both</source>
        <translation>Doppelte Kosten</translation>
    </message>
    <message>
        <source>Setup cost</source>
        <translation>Einrichtungskosten</translation>
    </message>
    <message>
        <source>There is no data to move.</source>
        <translation>Es sind keine Daten umzuziehen.</translation>
    </message>
    <message>
        <source>Moving %1 takes %2 and costs %3. The hot data is there on %4, and the rest on %5.</source>
        <translation>Die Übertragung von %1 dauert %2 und kostet %3. Die heißen Daten sind am %4 da, der Rest am %5.</translation>
    </message>
    <message>
        <source>All data</source>
        <translation>Alle Daten</translation>
    </message>
    <message>
        <source>To have %1 more when work starts to move, hiring had to begin on %2. Sign later, or borrow the people.</source>
        <translation>Um zu Beginn des Umzugs %1 mehr zu haben, hätte die Personalsuche am %2 beginnen müssen. Schließen Sie später ab, oder leihen Sie Personal aus.</translation>
    </message>
    <message>
        <source>To have %1 more when work starts to move, begin hiring by %2.</source>
        <translation>Um zu Beginn des Umzugs %1 mehr zu haben, beginnen Sie die Personalsuche spätestens am %2.</translation>
    </message>
    <message>
        <source>Nobody has to be hired.</source>
        <translation>Es muss niemand eingestellt werden.</translation>
    </message>
    <message>
        <source>The team is in full stride by %1.</source>
        <translation>Das Team ist bis %1 eingearbeitet.</translation>
    </message>
    <message>
        <source>The fabric and the power are in the option’s own costs already, and not in the setup.</source>
        <translation>Fabric und Strom sind bereits in den Kosten der Option enthalten, nicht in der Einrichtung.</translation>
    </message>
    <message>
        <source>The provider owns the fabric and pays for the power. Check that the quote covers both.</source>
        <translation>Die Fabric gehört dem Anbieter, und er zahlt den Strom. Prüfen Sie, ob das Angebot beides abdeckt.</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>Engineers before</source>
        <translation>Fachkräfte vorher</translation>
    </message>
    <message>
        <source>Engineers after</source>
        <translation>Fachkräfte nachher</translation>
    </message>
    <message>
        <source>Fabric ports, one for each GPU</source>
        <translation>Fabric-Ports, einer je GPU</translation>
    </message>
    <message>
        <source>Switches, at three ports a GPU</source>
        <translation>Switches, bei drei Ports je GPU</translation>
    </message>
    <message>
        <source>Cables, two for each GPU</source>
        <translation>Kabel, zwei je GPU</translation>
    </message>
    <message>
        <source>Power of the nodes at full load</source>
        <translation>Leistung der Knoten bei Volllast</translation>
    </message>
    <message>
        <source>The same with cooling</source>
        <translation>Dasselbe mit Kühlung</translation>
    </message>
    <message>
        <source>It adds %1, and %2 of present cost.</source>
        <translation>Das kostet zusätzlich %1 und %2 an Barwert.</translation>
    </message>
    <message>
        <source>It adds nothing to this plan.</source>
        <translation>Bei diesem Plan kommt dadurch nichts hinzu.</translation>
    </message>
    <message>
        <source>All-reduce runs at 60% until the fault is found.</source>
        <translation>All-Reduce läuft mit 60&#xa0;%, bis der Fehler gefunden ist.</translation>
    </message>
    <message>
        <source>The link reaches 14% of its rate.</source>
        <translation>Die Leitung erreicht 14&#xa0;% ihrer Nennrate.</translation>
    </message>
    <message>
        <source>GPUs slow down until the cooling is mended.</source>
        <translation>Die GPUs laufen langsamer, bis die Kühlung repariert ist.</translation>
    </message>
    <message>
        <source>Move everything</source>
        <translation>Alles umziehen</translation>
    </message>
    <message>
        <source>Move only training</source>
        <translation>Nur Training umziehen</translation>
    </message>
    <message>
        <source>Of that, syncing weights</source>
        <translation>Davon Gewichtsabgleich</translation>
    </message>
    <message>
        <source>Fits in idle GPUs</source>
        <translation>Passt in ungenutzte GPUs</translation>
    </message>
    <message>
        <source>GPU-hours a month spent syncing</source>
        <translation>GPU-Stunden pro Monat für den Abgleich</translation>
    </message>
    <message>
        <source>Moving everything to %1 costs the same as moving only training.</source>
        <translation>Alles zu %1 umzuziehen, kostet gleich viel wie nur das Training.</translation>
    </message>
    <message>
        <source>Moving only training to %1 costs %2 less than moving everything.</source>
        <translation>Nur das Training zu %1 umzuziehen, kostet %2 weniger als der vollständige Umzug.</translation>
    </message>
    <message>
        <source>Moving everything to %1 costs %2 less than moving only training.</source>
        <translation>Alles zu %1 umzuziehen, kostet %2 weniger als nur das Training.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>an item of a checklist</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Lost hours</source>
        <translation>Verlorene Stunden</translation>
    </message>
    <message>
        <source>Idle hours</source>
        <translation>Ungenutzte Stunden</translation>
    </message>
    <message>
        <source>Present cost of %1</source>
        <translation>Barwert der Kosten von %1</translation>
    </message>
    <message>
        <source>Cost of a useful GPU-hour on %1</source>
        <translation>Kosten einer GPU-Nutzstunde bei %1</translation>
    </message>
    <message>
        <source>Committed on %1</source>
        <translation>Gebunden bei %1</translation>
    </message>
    <message>
        <source>Rent owed on %1 after the horizon</source>
        <translation>Nach dem Horizont ausstehende Miete bei %1</translation>
    </message>
    <message>
        <source>Capacity of %1</source>
        <translation>Kapazität von %1</translation>
    </message>
    <message>
        <source>Hardware, over its life</source>
        <translation>Hardware, über die Nutzungsdauer</translation>
    </message>
    <message>
        <source>GPU bill</source>
        <translation>GPU-Rechnung</translation>
    </message>
    <message>
        <source>First month on %1, fully loaded</source>
        <translation>Erster Monat bei %1, Vollkosten</translation>
    </message>
    <message>
        <source>Fixed share of the bill on %1</source>
        <translation>Fixanteil der Kosten bei %1</translation>
    </message>
    <message>
        <source>Paid whatever is used</source>
        <translation>Unabhängig von der Nutzung gezahlt</translation>
    </message>
    <message numerus="yes">
        <source>%1 · Paid after %n month(s)</source>
        <translation>
            <numerusform>%1 · Gezahlt nach %n Monat</numerusform>
            <numerusform>%1 · Gezahlt nach %n Monaten</numerusform>
        </translation>
    </message>
    <message>
        <source>Present cost of the capacity</source>
        <translation>Barwert der Kapazität</translation>
    </message>
    <message>
        <source>Cost of the capacity</source>
        <translation>Kosten der Kapazität</translation>
    </message>
    <message>
        <source>Hours run</source>
        <translation>Gelaufene Stunden</translation>
    </message>
    <message>
        <source>Useful hours</source>
        <translation>Nutzstunden</translation>
    </message>
    <message>
        <source>Hours of spares</source>
        <translation>Reservestunden</translation>
    </message>
    <message>
        <source>Hours paid for</source>
        <translation>Bezahlte Stunden</translation>
    </message>
    <message>
        <source>Hours run, discounted</source>
        <translation>Gelaufene Stunden, abgezinst</translation>
    </message>
    <message>
        <source>Useful hours, discounted</source>
        <translation>Nutzstunden, abgezinst</translation>
    </message>
    <message>
        <source>Hours of spares, discounted</source>
        <translation>Reservestunden, abgezinst</translation>
    </message>
    <message>
        <source>Hours paid for, discounted</source>
        <translation>Bezahlte Stunden, abgezinst</translation>
    </message>
    <message>
        <source>Paid at signature for %1</source>
        <translation>Beim Abschluss gezahlt für %1</translation>
    </message>
    <message>
        <source>Setup cost of %1</source>
        <translation>Einrichtungskosten von %1</translation>
    </message>
    <message>
        <source>Engineers to run %1</source>
        <translation>Fachkräfte für den Betrieb von %1</translation>
    </message>
    <message>
        <source>Price of an hour there</source>
        <translation>Preis einer Stunde dort</translation>
    </message>
    <message>
        <source>It does not meet “%1”.</source>
        <translation>Die Option erfüllt „%1“ nicht.</translation>
    </message>
    <message>
        <source>It sends work to %2, which does not meet “%1”.</source>
        <translation>Die Option gibt Arbeit an %2 ab, wo „%1“ nicht erfüllt ist.</translation>
    </message>
    <message>
        <source>It is not in an allowed region (%1).</source>
        <translation>Die Option liegt in keiner erlaubten Region (%1).</translation>
    </message>
    <message>
        <source>It sends work to %2, which is not in an allowed region (%1).</source>
        <translation>Die Option gibt Arbeit an %2 ab, also in keine erlaubte Region (%1).</translation>
    </message>
    <message>
        <source>Its latency is %1, and %2 allows %3.</source>
        <translation>Die Latenz beträgt %1, und %2 erlaubt %3.</translation>
    </message>
    <message>
        <source>It sends work to %4, whose latency is %1, and %2 allows %3.</source>
        <translation>Die Option gibt Arbeit an %4 ab. Dort beträgt die Latenz %1, und %2 erlaubt %3.</translation>
    </message>
    <message>
        <source>It is spot capacity, and %1 may not be interrupted.</source>
        <translation>Die Option ist Spot-Kapazität, und %1 darf nicht unterbrochen werden.</translation>
    </message>
    <message>
        <source>It sends work to spot capacity on %2, and %1 may not be interrupted.</source>
        <translation>Die Option gibt Arbeit an Spot-Kapazität bei %2 ab, und %1 darf nicht unterbrochen werden.</translation>
    </message>
    <message>
        <source>Its jobs stop at %1, and %2 needs %3.</source>
        <translation>Jobs sind auf %1 begrenzt, und %2 braucht %3.</translation>
    </message>
    <message>
        <source>It sends work to %4, whose jobs stop at %1, and %2 needs %3.</source>
        <translation>Die Option gibt Arbeit an %4 ab. Dort sind Jobs auf %1 begrenzt, und %2 braucht %3.</translation>
    </message>
    <message>
        <source>Its GPUs have %1, and %2 needs %3.</source>
        <translation>Die GPUs haben %1, und %2 braucht %3.</translation>
    </message>
    <message>
        <source>It sends work to %4, whose GPUs have %1, and %2 needs %3.</source>
        <translation>Die Option gibt Arbeit an %4 ab. Dort haben die GPUs %1, und %2 braucht %3.</translation>
    </message>
    <message>
        <source>%1 would be interrupted too often ever to finish.</source>
        <translation>%1 würde zu oft unterbrochen, um je fertig zu werden.</translation>
    </message>
    <message>
        <source>It sends work to %2, where %1 would be interrupted too often ever to finish.</source>
        <translation>Die Option gibt Arbeit an %2 ab, wo %1 zu oft unterbrochen würde, um je fertig zu werden.</translation>
    </message>
    <message>
        <source>%1 (today)</source>
        <translation>%1 (heute)</translation>
    </message>
    <message>
        <source>It takes %1, and the limit is %2.</source>
        <translation>Die Option erfordert %1, erlaubt sind höchstens %2.</translation>
    </message>
    <message>
        <source>It takes %1 up front, and the limit is %2.</source>
        <translation>Die Option erfordert %1 vorab, erlaubt sind höchstens %2.</translation>
    </message>
    <message>
        <source>Its term is %1, and the limit is %2.</source>
        <translation>Die Laufzeit beträgt %1, erlaubt sind höchstens %2.</translation>
    </message>
    <message>
        <source>Its dearest year takes %1, and the limit is %2.</source>
        <translation>Das teuerste Jahr erfordert %1, erlaubt sind höchstens %2.</translation>
    </message>
    <message>
        <source>You ruled it out: “%1”.</source>
        <translation>Sie haben die Option verworfen: „%1“.</translation>
    </message>
    <message>
        <source>It is too small: up to %1 of the work has nowhere to run.</source>
        <translation>Die Option ist zu klein: Bis zu %1 der Arbeit finden keinen Platz.</translation>
    </message>
    <message>
        <source>It would start after %1, and the horizon is only %2.</source>
        <translation>Die Zeit bis zum Start betrüge %1, der Horizont umfasst aber nur %2.</translation>
    </message>
    <message>
        <source>Excluding it costs %1.</source>
        <translation>Der Ausschluss kostet %1.</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>payback</comment>
        <translation>Nie</translation>
    </message>
    <message>
        <source>At once</source>
        <comment>payback</comment>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>%1 mo</source>
        <extracomment>A payback time in months.</extracomment>
        <translation>%1 Mon.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Month %1</source>
        <translation>Monat %1</translation>
    </message>
    <message>
        <source>Goodput of %1 on %2</source>
        <translation>Goodput von %1 bei %2</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>There, against today</source>
        <translation>Dort, im Verhältnis zu heute</translation>
    </message>
    <message>
        <source>Growth index</source>
        <translation>Wachstumsindex</translation>
    </message>
    <message>
        <source>GPU-hours that %1 takes</source>
        <translation>GPU-Stunden, die %1 braucht</translation>
    </message>
    <message>
        <source>Share that runs on %1</source>
        <translation>Anteil, der bei %1 läuft</translation>
    </message>
    <message>
        <source>Data stored</source>
        <translation>Gespeicherte Daten</translation>
    </message>
    <message>
        <source>Data sent out</source>
        <translation>Ausgehende Daten</translation>
    </message>
    <message>
        <source>The lowest level on the demand curve that leaves above it only the work that may wait</source>
        <translation>Das niedrigste Niveau der Bedarfskurve, über dem nur die aufschiebbare Arbeit liegt</translation>
    </message>
    <message>
        <source>Nodes needed at first</source>
        <translation>Anfangs benötigte Knoten</translation>
    </message>
    <message>
        <source>Nodes needed from month %1</source>
        <translation>Ab Monat %1 benötigte Knoten</translation>
    </message>
    <message>
        <source>In the busiest month up to the next review</source>
        <translation>Im stärksten Monat bis zur nächsten Überprüfung</translation>
    </message>
    <message>
        <source>Cheapest size</source>
        <translation>Günstigste Größe</translation>
    </message>
    <message>
        <source>Of the whole numbers of nodes from one job’s to the need, the one with the lowest present cost. The overflow takes the peaks</source>
        <translation>Unter den ganzen Knotenzahlen von der eines Jobs bis zum Bedarf die mit dem niedrigsten Barwert. Der Überlauf übernimmt die Spitzen</translation>
    </message>
    <message>
        <source>Nodes of the first order</source>
        <translation>Knoten der ersten Bestellung</translation>
    </message>
    <message>
        <source>Nodes ordered after month %1</source>
        <translation>Nach Monat %1 bestellte Knoten</translation>
    </message>
    <message>
        <source>GPUs in service</source>
        <translation>GPUs in Betrieb</translation>
    </message>
    <message>
        <source>GPU-hours there in month %1</source>
        <translation>GPU-Stunden dort in Monat %1</translation>
    </message>
    <message>
        <source>Lead time, by the plan</source>
        <translation>Vorlaufzeit laut Plan</translation>
    </message>
    <message>
        <source>A month has 4.35 weeks, and capacity is billed by whole months</source>
        <translation>Ein Monat hat 4,35 Wochen, und Kapazität wird in ganzen Monaten berechnet</translation>
    </message>
    <message>
        <source>Overlap, by the plan</source>
        <translation>Parallelbetrieb laut Plan</translation>
    </message>
    <message>
        <source>A month has 4.35 weeks</source>
        <translation>Ein Monat hat 4,35 Wochen</translation>
    </message>
    <message>
        <source>Useful GPU-hours, discounted like money</source>
        <translation>GPU-Nutzstunden, abgezinst wie Geld</translation>
    </message>
    <message>
        <source>Contract</source>
        <comment>a topic of questions</comment>
        <translation>Vertrag</translation>
    </message>
    <message>
        <source>Reliability</source>
        <comment>a topic of questions</comment>
        <translation>Zuverlässigkeit</translation>
    </message>
    <message>
        <source>Performance</source>
        <comment>a topic of questions</comment>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Service</source>
        <comment>a topic of questions</comment>
        <translation>Service</translation>
    </message>
    <message>
        <source>Compliance</source>
        <comment>a topic of questions</comment>
        <translation>Compliance</translation>
    </message>
    <message>
        <source>What is the price, and what else will be on the monthly invoice?</source>
        <translation>Wie hoch ist der Preis, und was steht sonst noch auf der Monatsrechnung?</translation>
    </message>
    <message>
        <source>What does a node cost, and what does that price include?</source>
        <translation>Was kostet ein Knoten, und was ist in diesem Preis enthalten?</translation>
    </message>
    <message>
        <source>How long is the term, and on what terms can we leave early?</source>
        <translation>Wie lang ist die Laufzeit, und zu welchen Bedingungen können wir vorzeitig aussteigen?</translation>
    </message>
    <message>
        <source>How much is paid in advance?</source>
        <translation>Wie viel ist im Voraus zu zahlen?</translation>
    </message>
    <message>
        <source>What does egress cost?</source>
        <translation>Was kostet Egress?</translation>
    </message>
    <message>
        <source>What does storage cost?</source>
        <translation>Was kostet Speicher?</translation>
    </message>
    <message>
        <source>Is bandwidth billed apart, and at what price?</source>
        <translation>Wird Bandbreite gesondert berechnet, und zu welchem Preis?</translation>
    </message>
    <message>
        <source>Are power, space or remote hands billed apart, and at what price?</source>
        <translation>Werden Strom, Fläche oder Remote Hands gesondert berechnet, und zu welchem Preis?</translation>
    </message>
    <message>
        <source>How many GPU-hours pass between failures, and what goodput should we expect?</source>
        <translation>Wie viele GPU-Stunden vergehen zwischen Ausfällen, und mit welchem Goodput können wir rechnen?</translation>
    </message>
    <message>
        <source>How are failures detected, which health checks run, and how long does detection take?</source>
        <translation>Wie werden Ausfälle erkannt, welche Health Checks laufen, und wie lange dauert die Erkennung?</translation>
    </message>
    <message>
        <source>How long does it take to replace a failed node?</source>
        <translation>Wie lange dauert es, einen ausgefallenen Knoten zu ersetzen?</translation>
    </message>
    <message>
        <source>Are hot spares kept ready for us?</source>
        <translation>Werden Hot Spares für uns bereitgehalten?</translation>
    </message>
    <message>
        <source>Do we pay for the spares, and for how many?</source>
        <translation>Zahlen wir für die Reserven, und für wie viele?</translation>
    </message>
    <message>
        <source>How long does a job take to start?</source>
        <translation>Wie lange dauert der Start eines Jobs?</translation>
    </message>
    <message>
        <source>Which interconnect joins the nodes, and who tunes NCCL for it?</source>
        <translation>Welcher Interconnect verbindet die Knoten, und wer stimmt NCCL darauf ab?</translation>
    </message>
    <message>
        <source>Can we benchmark our own model, and how does it compare with our GPUs today?</source>
        <translation>Können wir unser eigenes Modell benchmarken, und wie schneidet es im Vergleich zu unseren heutigen GPUs ab?</translation>
    </message>
    <message>
        <source>What throughput does the storage sustain?</source>
        <translation>Welchen Durchsatz hält der Speicher dauerhaft?</translation>
    </message>
    <message>
        <source>What is the latency to our application?</source>
        <translation>Wie hoch ist die Latenz zu unserer Anwendung?</translation>
    </message>
    <message>
        <source>What does support cost, and what does it cover?</source>
        <translation>Was kostet der Support, und was deckt er ab?</translation>
    </message>
    <message>
        <source>What uptime do you guarantee, and how often are jobs interrupted for maintenance or capacity?</source>
        <translation>Welche Verfügbarkeit garantieren Sie, und wie oft werden Jobs aus Wartungs- oder Kapazitätsgründen unterbrochen?</translation>
    </message>
    <message>
        <source>How often is there no capacity when we ask for it?</source>
        <translation>Wie oft ist keine Kapazität frei, wenn wir sie anfordern?</translation>
    </message>
    <message>
        <source>What do you operate, and what is left to our engineers?</source>
        <translation>Was betreiben Sie, und was bleibt unseren Fachkräften überlassen?</translation>
    </message>
    <message>
        <source>How long does it take from signature until we can run?</source>
        <translation>Wie lange dauert es vom Vertragsabschluss, bis wir starten können?</translation>
    </message>
    <message>
        <source>Is the hardware ours alone, will you sign a BAA or DPA, and can we see physical access logs?</source>
        <translation>Nutzen wir die Hardware allein, unterzeichnen Sie einen BAA oder AVV, und können wir die Zutrittsprotokolle einsehen?</translation>
    </message>
    <message>
        <source>In which region do our data and GPUs stay?</source>
        <translation>In welcher Region bleiben unsere Daten und GPUs?</translation>
    </message>
    <message>
        <source>We are comparing offers for %1 on average and %2 at peak. Please tell us:</source>
        <translation>Wir vergleichen Angebote für %1 im Mittel und %2 in der Spitze. Bitte teilen Sie uns mit:</translation>
    </message>
    <message>
        <source>%1 a node</source>
        <translation>%1 je Knoten</translation>
    </message>
    <message>
        <source>%1 a GPU-hour</source>
        <translation>%1 je GPU-Stunde</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 des Speichers</translation>
    </message>
    <message>
        <source>%1 idle GPUs</source>
        <translation>%1 ungenutzte GPUs</translation>
    </message>
    <message>
        <source>%1 licence</source>
        <translation>%1 Lizenz</translation>
    </message>
    <message>
        <source>Waits %1 for each repair</source>
        <translation>Wartet %1 je Reparatur</translation>
    </message>
    <message>
        <source>The provider’s spares</source>
        <translation>Reserven des Anbieters</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 läuft nicht bei %2.</translation>
    </message>
    <message>
        <source>%1 loses no hours on %2, which is taken never to fail.</source>
        <translation>%1 verliert bei %2 keine Stunden, da dort keine Ausfälle angenommen werden.</translation>
    </message>
    <message>
        <source>On %1, %2 loses %3 of its GPU-hours, or %4 a month. The largest cause: %5.</source>
        <translation>%2 verliert bei %1 einen Anteil von %3 der GPU-Stunden, also %4 im Monat. Die größte Ursache: %5.</translation>
    </message>
    <message>
        <source>Interrupted every</source>
        <translation>Unterbrochen alle</translation>
    </message>
    <message>
        <source>Hours lost</source>
        <translation>Verlorene Stunden</translation>
    </message>
    <message>
        <source>Money lost</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>never</source>
        <comment>how often a job is interrupted</comment>
        <translation>nie</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>nicht dort</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>All that is lost</source>
        <translation>Gesamter Verlust</translation>
    </message>
    <message numerus="yes">
        <source>Cash over %n month(s), not discounted. GPUs include idle capacity and spares. The rest is compliance, today’s bill until cutover, leaving and credits.</source>
        <translation>
            <numerusform>Zahlungen über %n Monat, nicht abgezinst. GPUs enthalten ungenutzte Kapazität und Reserven. Übriges umfasst Compliance, die heutigen Kosten bis zur Umstellung, Ausstieg und Guthaben.</numerusform>
            <numerusform>Zahlungen über %n Monate, nicht abgezinst. GPUs enthalten ungenutzte Kapazität und Reserven. Übriges umfasst Compliance, die heutigen Kosten bis zur Umstellung, Ausstieg und Guthaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sticker price</source>
        <translation>Nominalpreis</translation>
    </message>
    <message>
        <source>Useful share</source>
        <translation>Nutzanteil</translation>
    </message>
    <message>
        <source>Per useful GPU-hour</source>
        <translation>Je GPU-Nutzstunde</translation>
    </message>
    <message>
        <source>One is bought and the other rented, so each keeps its own price.</source>
        <translation>Eine Option wird gekauft, die andere gemietet, daher behält jede ihren eigenen Preis.</translation>
    </message>
    <message>
        <source>At one sticker price of %1, %2 costs %3 more than %4.</source>
        <translation>%2 kostet beim selben Nominalpreis (%1) %3 mehr als %4.</translation>
    </message>
    <message>
        <source>At one sticker price of %1, %2 costs %3 more than %4, for reasons other than failures.</source>
        <translation>%2 kostet beim selben Nominalpreis (%1) %3 mehr als %4, aus anderen Gründen als Ausfällen.</translation>
    </message>
    <message>
        <source>At one sticker price of %1, both cost the same.</source>
        <translation>Beim selben Nominalpreis von %1 kosten beide gleich viel.</translation>
    </message>
    <message>
        <source>%1 would break even at %2, and asks %3.</source>
        <translation>%1 läge bei %2 gleichauf und verlangt %3.</translation>
    </message>
    <message>
        <source>No price for its GPUs would make %1 cost the same.</source>
        <translation>Bei keinem GPU-Preis würde %1 gleich viel kosten.</translation>
    </message>
    <message>
        <source>Inference needs no checkpoints: a failed replica just leaves the rotation.</source>
        <translation>Inferenz braucht keine Checkpoints: Ein ausgefallenes Replikat wird einfach aus der Rotation genommen.</translation>
    </message>
    <message>
        <source>Fault-tolerant training loses no work, so checkpoints do not change its goodput.</source>
        <translation>Fehlertolerantes Training verliert keine Arbeit, daher ändern Checkpoints seinen Goodput nicht.</translation>
    </message>
    <message>
        <source>Nothing fails on %1, so checkpoints only cost time.</source>
        <translation>Bei %1 fällt nichts aus, daher kosten Checkpoints nur Zeit.</translation>
    </message>
    <message>
        <source>Checkpoints are taken to cost no time, so more is always better. Enter their size or their write time.</source>
        <translation>Es wird angenommen, dass Checkpoints keine Zeit kosten, daher sind mehr immer besser. Geben Sie ihre Größe oder Schreibzeit ein.</translation>
    </message>
    <message>
        <source>With a write time of %1, a checkpoint every %2 is best on %3, and is in use.</source>
        <translation>Mit einer Schreibzeit von %1 ist bei %3 ein Checkpoint alle %2 am besten, und dieses Intervall wird verwendet.</translation>
    </message>
    <message>
        <source>With a write time of %1, a checkpoint every %2 is best on %3. It gives a goodput of %4, against %5 now.</source>
        <translation>Mit einer Schreibzeit von %1 ist bei %3 ein Checkpoint alle %2 am besten. Das ergibt einen Goodput von %4 statt derzeit %5.</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Its price</source>
        <translation>Preis dafür</translation>
    </message>
    <message>
        <source>Against now</source>
        <translation>Gegenüber jetzt</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Wie bisher</translation>
    </message>
    <message>
        <source>No other failure response would cost less on %1.</source>
        <translation>Keine andere Ausfallstrategie wäre bei %1 günstiger.</translation>
    </message>
    <message>
        <source>On %1, the cheapest failure response is “%2”, which saves %3.</source>
        <translation>Bei %1 ist „%2“ die günstigste Ausfallstrategie. Sie spart %3.</translation>
    </message>
    <message>
        <source>%1 needs no spares, since nothing there is ever under repair.</source>
        <translation>%1 braucht keine Reserven, da dort nie etwas in Reparatur ist.</translation>
    </message>
    <message>
        <source>With %1 at work, a useful pool would be as large as the fleet.</source>
        <translation>Mit %1 im Einsatz wäre ein sinnvoller Pool so groß wie die Flotte.</translation>
    </message>
    <message>
        <source>No option is eligible, so none has a chance of being the cheapest.</source>
        <translation>Keine Option ist zulässig, daher hat keine eine Chance, die günstigste zu sein.</translation>
    </message>
    <message>
        <source>The verdict, %1, is the cheapest in %2 of %3 simulated futures.</source>
        <translation>Die Empfehlung, %1, ist in %2 von %3 simulierten Verläufen am günstigsten.</translation>
    </message>
    <message>
        <source>%1 is the cheapest more often, in %2.</source>
        <translation>%1 ist häufiger am günstigsten, nämlich in %2.</translation>
    </message>
    <message>
        <source>There is no other plan to measure a saving against.</source>
        <translation>Es gibt keinen anderen Plan, an dem sich eine Ersparnis messen ließe.</translation>
    </message>
    <message>
        <source>In %1 of them all, it is a loss.</source>
        <translation>In %1 aller Verläufe ist es ein Verlust.</translation>
    </message>
    <message>
        <source>In none is it a loss.</source>
        <translation>In keinem ist es ein Verlust.</translation>
    </message>
    <message>
        <source>In eight futures of ten, the saving against %1 is between %2 and %3.</source>
        <translation>In acht von zehn Verläufen liegt die Ersparnis gegenüber %1 zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>Knowing any one of these for certain would not change which option costs least on average.</source>
        <translation>Gewissheit über einen einzelnen dieser Werte würde nichts daran ändern, welche Option im Mittel am wenigsten kostet.</translation>
    </message>
    <message>
        <source>Find out about “%1” first. Knowing it before signing would save %2 on average.</source>
        <translation>Klären Sie zuerst „%1“. Dies vor dem Abschluss zu wissen, würde im Mittel %2 sparen.</translation>
    </message>
    <message>
        <source>Signing for %1 costs least on average, and for %2 in a bad case. What does not fit runs by the hour.</source>
        <translation>Im Mittel ist ein Abschluss über %1 am günstigsten, im ungünstigen Fall einer über %2. Was keinen Platz findet, läuft auf Stundenbasis.</translation>
    </message>
    <message>
        <source>Cheapest in</source>
        <translation>Günstigste in</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>P10</source>
        <translation>P10</translation>
    </message>
    <message>
        <source>P50</source>
        <translation>P50</translation>
    </message>
    <message>
        <source>P90</source>
        <translation>P90</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Informationswert</translation>
    </message>
    <message>
        <source>Share of the spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Moves with</source>
        <translation>Gekoppelt mit</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>No option is eligible, so there is no lead to move.</source>
        <translation>Keine Option ist zulässig, daher gibt es keinen Vorsprung, der sich ändern könnte.</translation>
    </message>
    <message>
        <source>No other plan competes with %1, or no input moves its lead.</source>
        <translation>Kein anderer Plan konkurriert mit %1, oder keine Eingabe ändert den Vorsprung.</translation>
    </message>
    <message>
        <source>%1 leads by %2, and “%3” moves that most.</source>
        <translation>%1 führt mit %2, und „%3“ beeinflusst das am stärksten.</translation>
    </message>
    <message>
        <source>Never in its range</source>
        <translation>Nie in der Spanne</translation>
    </message>
    <message>
        <source>At %1, to %2</source>
        <translation>Bei %1 zu %2</translation>
    </message>
    <message>
        <source>At %1, to nothing eligible</source>
        <translation>Bei %1 ist nichts mehr zulässig</translation>
    </message>
    <message>
        <source>Present cost, with the first contract or purchase already signed. One future in ten costs less than P10, half less than P50, and one in ten more than P90.</source>
        <translation>Barwert der Kosten, wenn der erste Vertrag oder Kauf bereits abgeschlossen ist. Einer von zehn Verläufen kostet weniger als P10, die Hälfte weniger als P50 und einer von zehn mehr als P90.</translation>
    </message>
    <message>
        <source>Not discounted. Lines are the middle future, and bands hold eight of ten.</source>
        <translation>Nicht abgezinst. Linien zeigen den mittleren Verlauf, Bänder umfassen acht von zehn.</translation>
    </message>
    <message>
        <source>Each bar is the lead over the best other plan, as one input goes from its low to its high value. A range marked * is assumed by Rackoner. A flip is looked for beyond it too, over the input’s whole plausible range.</source>
        <translation>Jeder Balken zeigt den Vorsprung vor dem besten anderen Plan, wenn eine Eingabe von ihrem niedrigen zu ihrem hohen Wert geht. Mit * markierte Spannen sind Annahmen von Rackoner. Ein Kipppunkt wird auch darüber hinaus gesucht, im gesamten plausiblen Bereich der Eingabe.</translation>
    </message>
    <message>
        <source>Run length does not affect inference</source>
        <translation>Die Laufdauer betrifft Inferenz nicht</translation>
    </message>
    <message>
        <source>No option loses hours to reruns</source>
        <translation>Keine Option verliert Zeit durch Wiederholung</translation>
    </message>
    <message>
        <source>It cannot be set at a price of 0</source>
        <translation>Bei einem Preis von 0 nicht einstellbar</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>The real GPU bill is %1 a month</source>
        <translation>Tatsächliche GPU-Kosten: %1 im Monat</translation>
    </message>
    <message>
        <source>%1 a month all in, today</source>
        <translation>Heute insgesamt %1 im Monat</translation>
    </message>
    <message>
        <source>Spend on GPUs in use</source>
        <translation>Wert der GPU-Nutzung</translation>
    </message>
    <message>
        <source>Measured: %1 of %2 GPUs</source>
        <translation>Gemessen: %1 von %2 GPUs</translation>
    </message>
    <message>
        <source>Formula, not measured: %1 of %2 GPUs</source>
        <translation>Formel, nicht gemessen: %1 von %2 GPUs</translation>
    </message>
    <message>
        <source>%1 itself requires “%2”</source>
        <translation>%1 erfordert selbst „%2“</translation>
    </message>
    <message>
        <source>No single slider changes the verdict.</source>
        <translation>Kein einzelner Regler ändert die Empfehlung.</translation>
    </message>
    <message>
        <source>Nearest change: at %1 utilization, %2 wins.</source>
        <translation>Nächster Wechsel: Bei %1 Auslastung gewinnt %2.</translation>
    </message>
    <message>
        <source>Nearest change: at %1 utilization, no option is eligible.</source>
        <translation>Nächster Wechsel: Bei %1 Auslastung ist keine Option zulässig.</translation>
    </message>
    <message>
        <source>Nearest change: with runs of %1, %2 wins.</source>
        <translation>Nächster Wechsel: Dauert ein Lauf %1, gewinnt %2.</translation>
    </message>
    <message>
        <source>Nearest change: with runs of %1, no option is eligible.</source>
        <translation>Nächster Wechsel: Dauert ein Lauf %1, ist keine Option zulässig.</translation>
    </message>
    <message>
        <source>Nearest change: at %1 a month, %2 wins.</source>
        <translation>Nächster Wechsel: Bei %1 im Monat gewinnt %2.</translation>
    </message>
    <message>
        <source>Nearest change: at %1 a month, no option is eligible.</source>
        <translation>Nächster Wechsel: Bei %1 im Monat ist keine Option zulässig.</translation>
    </message>
    <message>
        <source>Nearest change: with compliance at “%1”, %2 wins.</source>
        <translation>Nächster Wechsel: Bei Compliance „%1“ gewinnt %2.</translation>
    </message>
    <message>
        <source>Nearest change: with compliance at “%1”, no option is eligible.</source>
        <translation>Nächster Wechsel: Bei Compliance „%1“ ist keine Option zulässig.</translation>
    </message>
    <message>
        <source>%1 beats %2 from&#xa0;%3</source>
        <translation>%1 schlägt %2 ab&#xa0;%3</translation>
    </message>
    <message>
        <source>Cost against utilization</source>
        <translation>Kosten nach Auslastung</translation>
    </message>
    <message>
        <source>Cost against spend</source>
        <translation>Kosten nach Ausgaben</translation>
    </message>
    <message>
        <source>Cost against run length</source>
        <translation>Kosten nach Laufdauer</translation>
    </message>
    <message>
        <source>Demand is %1 of the plan.</source>
        <translation>Der Bedarf beträgt %1 des Plans.</translation>
    </message>
    <message>
        <source>Demand is %1 of the plan after month %2.</source>
        <translation>Nach Monat %2 beträgt der Bedarf %1 des Plans.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 beträgt %2.</translation>
    </message>
    <message>
        <source>It changes nothing.</source>
        <translation>Er ändert nichts.</translation>
    </message>
    <message>
        <source>Worst regret</source>
        <translation>Max. Mehrkosten</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>Wie geplant</translation>
    </message>
    <message>
        <source>† marks work that no longer fits, and would land on an excluded option.</source>
        <translation>† markiert Arbeit, die keinen Platz mehr findet und bei einer ausgeschlossenen Option landen würde.</translation>
    </message>
    <message>
        <source>%1 stays the cheapest under every stress.</source>
        <translation>%1 bleibt in jedem Stresstest am günstigsten.</translation>
    </message>
    <message>
        <source>%1 is also the safest choice: at worst it costs %2 more than the best.</source>
        <translation>%1 ist auch die sicherste Wahl und kostet schlimmstenfalls %2 mehr als die beste Option.</translation>
    </message>
    <message>
        <source>At worst, %1 costs %2 more than the best. %3 is safer, at %4.</source>
        <translation>%1 kostet schlimmstenfalls %2 mehr als die beste Option. %3 ist mit %4 sicherer.</translation>
    </message>
    <message>
        <source>The plan stays the cheapest under every standard stress.</source>
        <translation>Der Plan bleibt in jedem Standard-Stresstest am günstigsten.</translation>
    </message>
    <message>
        <source>Under “%1”, work that no longer fits would land on %2, which is excluded.</source>
        <translation>Bei „%1“ würde Arbeit, die keinen Platz mehr findet, bei der ausgeschlossenen Option %2 landen.</translation>
    </message>
    <message>
        <source>%1 [excluded]</source>
        <translation>%1 [ausgeschlossen]</translation>
    </message>
    <message>
        <source>%1 is excluded. %2</source>
        <translation>%1 ist ausgeschlossen. %2</translation>
    </message>
    <message>
        <source>Decision matrix: %1</source>
        <translation>Entscheidungsmatrix: %1</translation>
    </message>
    <message numerus="yes">
        <source>Demand is %1 on average and %2 at peak, for %3 a month. The horizon is %n month(s).</source>
        <translation>
            <numerusform>Der Bedarf beträgt im Mittel %1 und in der Spitze %2, für %3 im Monat. Der Horizont beträgt %n Monat.</numerusform>
            <numerusform>Der Bedarf beträgt im Mittel %1 und in der Spitze %2, für %3 im Monat. Der Horizont beträgt %n Monate.</numerusform>
        </translation>
    </message>
    <message>
        <source>The recommended option under stress</source>
        <translation>Die empfohlene Option im Stresstest</translation>
    </message>
    <message>
        <source>%1 against %2, with %3 from %4 to %5.</source>
        <translation>%1 gegen %2, mit %3 von %4 bis %5.</translation>
    </message>
    <message>
        <source>Crossover at</source>
        <translation>Schnittpunkt bei</translation>
    </message>
    <message>
        <source>Cheaper below</source>
        <translation>Darunter günstiger</translation>
    </message>
    <message>
        <source>Cheaper above</source>
        <translation>Darüber günstiger</translation>
    </message>
    <message>
        <source>They do not cross in this range.</source>
        <translation>In diesem Bereich schneiden sie sich nicht.</translation>
    </message>
    <message>
        <source>Demand passes the crossover in %1, at %2 a month: decided afresh then, %3 beats staying.</source>
        <translation>Der Bedarf überschreitet den Schnittpunkt im %1, bei %2 im Monat: Wird dann neu entschieden, schlägt %3 den Status quo.</translation>
    </message>
    <message>
        <source>Demand is already past the crossover at which %1 beats staying.</source>
        <translation>Der Bedarf liegt bereits jenseits des Schnittpunkts, ab dem %1 den Status quo schlägt.</translation>
    </message>
    <message>
        <source>Within the horizon, demand does not reach a crossover at which %1 beats staying.</source>
        <translation>Bis zum Horizont erreicht der Bedarf keinen Schnittpunkt, ab dem %1 den Status quo schlägt.</translation>
    </message>
    <message>
        <source>Spend is already over the rule of %1 a month.</source>
        <translation>Die Ausgaben liegen bereits über der Schwelle von %1 im Monat.</translation>
    </message>
    <message>
        <source>Spend passes the rule of %1 a month in %2.</source>
        <translation>Die Ausgaben überschreiten die Schwelle von %1 pro Monat im %2.</translation>
    </message>
    <message>
        <source>Spend stays within the rule of %1 a month.</source>
        <translation>Die Ausgaben überschreiten die Schwelle von %1 im Monat nicht.</translation>
    </message>
    <message>
        <source>The peak has already reached the rule of %1.</source>
        <translation>Die Spitze hat die Schwelle von %1 bereits erreicht.</translation>
    </message>
    <message>
        <source>The peak reaches the rule of %1 in %2.</source>
        <translation>Die Spitze erreicht die Schwelle von %1 im %2.</translation>
    </message>
    <message>
        <source>The peak stays under the rule of %1.</source>
        <translation>Die Spitze bleibt unter der Schwelle von %1.</translation>
    </message>
    <message>
        <source>What is left of %1 of credits on %2 expires before %3.</source>
        <translation>Was von %1 Guthaben bei %2 übrig ist, verfällt vor %3.</translation>
    </message>
    <message>
        <source>The hardware of %1 is due for replacement in %2.</source>
        <translation>Die Hardware von %1 muss im %2 ersetzt werden.</translation>
    </message>
    <message>
        <source>The contract for %1 is owed until %2.</source>
        <translation>Der Vertrag für %1 ist bis %2 zu bezahlen.</translation>
    </message>
    <message>
        <source>%1 is in use today, so there is no move to time.</source>
        <translation>%1 wird heute genutzt, daher ist kein Umzug zu terminieren.</translation>
    </message>
    <message>
        <source>%1 would not start within the horizon, even if it were signed now.</source>
        <translation>%1 würde selbst bei sofortigem Abschluss nicht vor dem Horizont starten.</translation>
    </message>
    <message>
        <source>No month is worth signing %1 in: at best it costs %2 more than staying.</source>
        <translation>Der Abschluss von %1 lohnt sich in keinem Monat: Bestenfalls kostet er %2 mehr als der Status quo.</translation>
    </message>
    <message>
        <source>Of the months in which %1 meets the requirements, %2 is the best to sign in.</source>
        <translation>Unter den Monaten, in denen %1 die Anforderungen erfüllt, ist %2 der beste für den Abschluss.</translation>
    </message>
    <message numerus="yes">
        <source>Sign %1 in %2: waiting %n month(s) saves %3.</source>
        <translation>
            <numerusform>Schließen Sie %1 im %2 ab: %n Monat zu warten, spart %3.</numerusform>
            <numerusform>Schließen Sie %1 im %2 ab: %n Monate zu warten, spart %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now is the best time to sign %1.</source>
        <translation>Jetzt ist der beste Zeitpunkt, %1 abzuschließen.</translation>
    </message>
    <message>
        <source>Now is the best time to sign %1: the first month of waiting costs %2.</source>
        <translation>Jetzt ist der beste Zeitpunkt, %1 abzuschließen: Der erste Monat Wartezeit kostet %2.</translation>
    </message>
    <message>
        <source>It is excluded, whatever the month.</source>
        <translation>Die Option ist in jedem Monat ausgeschlossen.</translation>
    </message>
    <message>
        <source>Today’s option fails the requirements, and each month of waiting prolongs that.</source>
        <translation>Die heutige Option verfehlt die Anforderungen, und jeder Monat Wartezeit verlängert diesen Zustand.</translation>
    </message>
    <message>
        <source>To sign on %1, planning had to start on %2, with hiring.</source>
        <translation>Für einen Abschluss am %1 hätte die Planung am %2 mit der Personalsuche beginnen müssen.</translation>
    </message>
    <message>
        <source>To sign on %1, planning has to start by %2, with hiring.</source>
        <translation>Für einen Abschluss am %1 muss die Planung spätestens am %2 mit der Personalsuche beginnen.</translation>
    </message>
    <message>
        <source>To sign on %1, planning had to start on %2, with quotes and approval.</source>
        <translation>Für einen Abschluss am %1 hätte die Planung am %2 mit Angeboten und Freigabe beginnen müssen.</translation>
    </message>
    <message>
        <source>To sign on %1, planning has to start by %2, with quotes and approval.</source>
        <translation>Für einen Abschluss am %1 muss die Planung spätestens am %2 mit Angeboten und Freigabe beginnen.</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>Abschluss im</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>It adds</source>
        <translation>Zuwachs</translation>
    </message>
    <message>
        <source>Until signature, today’s charges go on. Growth, prices and the horizon all count from now, and each month is sized afresh.</source>
        <translation>Bis zum Abschluss laufen die heutigen Kosten weiter. Wachstum, Preise und Horizont zählen ab jetzt, und für jeden Monat wird neu dimensioniert.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting beats this: signing %1 after %n month(s) would cost %2 less.</source>
        <translation>
            <numerusform>Warten ist günstiger: %1 nach %n Monat abzuschließen, würde %2 weniger kosten.</numerusform>
            <numerusform>Warten ist günstiger: %1 nach %n Monaten abzuschließen, würde %2 weniger kosten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Signing %1 now would cost %2 less than this.</source>
        <translation>%1 jetzt abzuschließen, würde %2 weniger kosten.</translation>
    </message>
    <message numerus="yes">
        <source>Keep today’s %1 for the %n month(s) that are left</source>
        <translation>
            <numerusform>Die heutigen %1 für den restlichen %n Monat behalten</numerusform>
            <numerusform>Die heutigen %1 für die restlichen %n Monate behalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s)</source>
        <translation>
            <numerusform>%n Workload</numerusform>
            <numerusform>%n Workloads</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay on %1: about %2 by the hour, with no term</source>
        <translation>Bei %1 bleiben: etwa %2 auf Stundenbasis, ohne Laufzeit</translation>
    </message>
    <message>
        <source>The runner-up, %1, costs the same.</source>
        <translation>Die zweitbeste Option, %1, kostet gleich viel.</translation>
    </message>
    <message>
        <source>The runner-up, %1, costs %2 more.</source>
        <translation>Die zweitbeste Option, %1, kostet %2 mehr.</translation>
    </message>
    <message>
        <source>If demand halves, %1 wins.</source>
        <translation>Halbiert sich der Bedarf, gewinnt %1.</translation>
    </message>
    <message>
        <source>If demand doubles, %1 wins.</source>
        <translation>Verdoppelt sich der Bedarf, gewinnt %1.</translation>
    </message>
    <message>
        <source>If the price trend is 20 points lower, %1 wins.</source>
        <translation>Liegt der Preistrend 20 Punkte niedriger, gewinnt %1.</translation>
    </message>
    <message>
        <source>If the price trend is 20 points higher, %1 wins.</source>
        <translation>Liegt der Preistrend 20 Punkte höher, gewinnt %1.</translation>
    </message>
    <message>
        <source>If the move overruns by 75%, %1 wins.</source>
        <translation>Liegt der Umzug 75&#xa0;% über Plan, gewinnt %1.</translation>
    </message>
    <message>
        <source>If hardware cannot be resold, %1 wins.</source>
        <translation>Lässt sich die Hardware nicht weiterverkaufen, gewinnt %1.</translation>
    </message>
    <message>
        <source>Excluding %1 (%2) costs %3.</source>
        <extracomment>%2 names the requirements, such as &quot;Compliance and Staff&quot;.</extracomment>
        <translation>Der Ausschluss von %1 (%2) kostet %3.</translation>
    </message>
    <message numerus="yes">
        <source>Until the signed move is made, some work fails the requirements for %n more month(s).</source>
        <translation>
            <numerusform>Bis der unterzeichnete Umzug vollzogen ist, verfehlt ein Teil der Arbeit noch %n Monat lang die Anforderungen.</numerusform>
            <numerusform>Bis der unterzeichnete Umzug vollzogen ist, verfehlt ein Teil der Arbeit noch %n Monate lang die Anforderungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Today’s option fails the requirements, and the move takes %n month(s).</source>
        <translation>
            <numerusform>Die heutige Option verfehlt die Anforderungen, und der Umzug dauert %n Monat.</numerusform>
            <numerusform>Die heutige Option verfehlt die Anforderungen, und der Umzug dauert %n Monate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s option fails the requirements, and the move is taken to be immediate.</source>
        <translation>Die heutige Option verfehlt die Anforderungen, und es wird ein sofortiger Umzug angenommen.</translation>
    </message>
    <message>
        <source>The best dedicated option, %1, would cost %2 more.</source>
        <translation>Die beste dedizierte Option, %1, würde %2 mehr kosten.</translation>
    </message>
    <message numerus="yes">
        <source>The term runs %n month(s) past the end of the work, and is counted in full.</source>
        <translation>
            <numerusform>Die Laufzeit reicht %n Monat über das Ende der Arbeit hinaus und wird voll angerechnet.</numerusform>
            <numerusform>Die Laufzeit reicht %n Monate über das Ende der Arbeit hinaus und wird voll angerechnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>It pays back only with what is settled at the horizon.</source>
        <translation>Die Option amortisiert sich erst mit dem, was am Horizont abgerechnet wird.</translation>
    </message>
    <message>
        <source>No option meets the requirements</source>
        <translation>Keine Option erfüllt die Anforderungen</translation>
    </message>
    <message>
        <source>%1 signs for the same GPUs, so it counts as the same plan.</source>
        <translation>%1 umfasst dieselben GPUs und zählt daher als derselbe Plan.</translation>
    </message>
    <message>
        <source>No standard stress changes the winner.</source>
        <translation>Kein Standard-Stresstest ändert den Sieger.</translation>
    </message>
    <message>
        <source>%1: it costs %2, and still wins.</source>
        <translation>%1: Die Option kostet %2 und gewinnt weiterhin.</translation>
    </message>
    <message>
        <source>%1: it costs %2, and %3 wins by %4.</source>
        <translation>%1: Die Option kostet %2, und %3 gewinnt mit %4 Vorsprung.</translation>
    </message>
    <message>
        <source>Work that no longer fits would land on %1, which is excluded.</source>
        <translation>Arbeit, die keinen Platz mehr findet, würde bei der ausgeschlossenen Option %1 landen.</translation>
    </message>
    <message>
        <source>Every option fails two requirements or more.</source>
        <translation>Jede Option verfehlt mindestens zwei Anforderungen.</translation>
    </message>
    <message>
        <source>The cheapest option that fails only one is %1, at %2.</source>
        <translation>Die günstigste Option, die nur eine verfehlt, ist %1 mit %2.</translation>
    </message>
    <message>
        <source>Only %1 of today’s GPU-hours for %2 do useful work. Every figure leans on that, so check the failure and checkpoint inputs.</source>
        <translation>Nur %1 der heutigen GPU-Stunden für %2 leisten Nutzarbeit. Alle Zahlen hängen davon ab; prüfen Sie daher die Eingaben zu Ausfällen und Checkpoints.</translation>
    </message>
    <message>
        <source>no eligible option</source>
        <translation>keine zulässige Option</translation>
    </message>
    <message>
        <source>The verdict differs from the one saved in the file. Saved: %1. Now: %2.</source>
        <translation>Die Empfehlung weicht von der in der Datei gespeicherten ab. Gespeichert: %1. Jetzt: %2.</translation>
    </message>
    <message>
        <source>Cash saved within the term</source>
        <translation>In der Laufzeit gesparte Zahlungen</translation>
    </message>
    <message>
        <source>Owed past the horizon</source>
        <translation>Nach dem Horizont ausstehend</translation>
    </message>
    <message>
        <source>Fixed share of the monthly bill</source>
        <translation>Fixanteil der Monatskosten</translation>
    </message>
    <message>
        <source>%1 on %2, against %3 on %4.</source>
        <translation>%1 bei %2 gegenüber %3 bei %4.</translation>
    </message>
    <message>
        <source>Hardware ÷ hours</source>
        <translation>Hardware ÷ Stunden</translation>
    </message>
    <message>
        <source>The price of a node ÷ all GPU-hours of its service life.</source>
        <translation>Der Preis eines Knotens ÷ alle GPU-Stunden seiner Nutzungsdauer.</translation>
    </message>
    <message>
        <source>Fabric and racks</source>
        <translation>Fabric und Racks</translation>
    </message>
    <message>
        <source>The extras that are bought with the nodes.</source>
        <translation>Das Zubehör, das mit den Knoten gekauft wird.</translation>
    </message>
    <message>
        <source>Resale and timing</source>
        <translation>Wiederverkauf, Zeitpunkt</translation>
    </message>
    <message>
        <source>Resale, renewals at later prices, and paying before the hours are used.</source>
        <translation>Wiederverkauf, Erneuerungen zu späteren Preisen und Zahlung vor Nutzung der Stunden.</translation>
    </message>
    <message>
        <source>Its present cost, spread over all GPU-hours that are owned.</source>
        <translation>Der Barwert, verteilt auf alle Stunden der eigenen GPUs.</translation>
    </message>
    <message>
        <source>The same cost, spread over only the hours that are used.</source>
        <translation>Dieselben Kosten, nur auf die genutzten Stunden verteilt.</translation>
    </message>
    <message>
        <source>Failures and spares</source>
        <translation>Ausfälle und Reserven</translation>
    </message>
    <message>
        <source>The same cost, spread over only the hours that do useful work.</source>
        <translation>Dieselben Kosten, nur auf die Stunden mit Nutzarbeit verteilt.</translation>
    </message>
    <message>
        <source>Speed, work elsewhere</source>
        <translation>Tempo, Arbeit anderswo</translation>
    </message>
    <message>
        <source>Its speed against today’s GPUs, and the work that runs elsewhere before cutover or as overflow.</source>
        <translation>Die Geschwindigkeit gegenüber den heutigen GPUs und die Arbeit, die vor der Umstellung oder als Überlauf anderswo läuft.</translation>
    </message>
    <message>
        <source>15% above self-run</source>
        <translation>15&#xa0;% über Eigenbetrieb</translation>
    </message>
    <message>
        <source>AWS list prices</source>
        <translation>AWS-Listenpreise</translation>
    </message>
    <message>
        <source>AWS list prices; second-hand</source>
        <translation>AWS-Listenpreise; aus zweiter Hand</translation>
    </message>
    <message>
        <source>CBRE, primary US markets; second-hand</source>
        <translation>CBRE, wichtigste US-Märkte; aus zweiter Hand</translation>
    </message>
    <message>
        <source>Cloud commitment</source>
        <translation>Cloud-Commitment</translation>
    </message>
    <message>
        <source>Common in leases; second-hand</source>
        <translation>Bei Leasing üblich; aus zweiter Hand</translation>
    </message>
    <message>
        <source>Dense BF16 TFLOPS against an H100, stas00/ml-engineering</source>
        <translation>Dense-BF16-TFLOPS im Vergleich zur H100, stas00/ml-engineering</translation>
    </message>
    <message>
        <source>Enterprise or Premium support; second-hand</source>
        <translation>Enterprise- oder Premium-Support; aus zweiter Hand</translation>
    </message>
    <message>
        <source>Example: a Series B startup’s GPU plan</source>
        <translation>Beispiel: GPU-Plan eines Series-B-Start-ups</translation>
    </message>
    <message>
        <source>Gold-tier provider</source>
        <translation>Anbieter der Goldklasse</translation>
    </message>
    <message>
        <source>Leased bare metal</source>
        <translation>Bare-Metal-Leasing</translation>
    </message>
    <message>
        <source>Lenovo’s 12% is high under warranty</source>
        <translation>Lenovos 12&#xa0;% sind während der Garantie hoch</translation>
    </message>
    <message>
        <source>List prices</source>
        <translation>Listenpreise</translation>
    </message>
    <message>
        <source>List prices, 2025-12 to 2026-07</source>
        <translation>Listenpreise, 2025-12 bis 2026-07</translation>
    </message>
    <message>
        <source>List prices, converted from GiB and TiB; second-hand</source>
        <translation>Listenpreise, aus GiB und TiB umgerechnet; aus zweiter Hand</translation>
    </message>
    <message>
        <source>List prices; second-hand</source>
        <translation>Listenpreise; aus zweiter Hand</translation>
    </message>
    <message>
        <source>Llama 3: 419 failures in 54 days on 16,384 GPUs</source>
        <translation>Llama 3: 419 Ausfälle in 54 Tagen auf 16.384 GPUs</translation>
    </message>
    <message>
        <source>Managed bare metal</source>
        <translation>Managed Bare Metal</translation>
    </message>
    <message>
        <source>Median of nine offers, gpurentalprices.com</source>
        <translation>Median von neun Angeboten, gpurentalprices.com</translation>
    </message>
    <message>
        <source>On-demand cloud</source>
        <translation>On-Demand-Cloud</translation>
    </message>
    <message>
        <source>One-year contracts, SemiAnalysis; second-hand</source>
        <translation>Einjahresverträge, SemiAnalysis; aus zweiter Hand</translation>
    </message>
    <message>
        <source>Own hardware</source>
        <translation>Eigene Hardware</translation>
    </message>
    <message>
        <source>Own, for four years</source>
        <translation>Kauf, für vier Jahre</translation>
    </message>
    <message>
        <source>Own, with a refresh</source>
        <translation>Kauf, mit Erneuerung</translation>
    </message>
    <message>
        <source>Owned hardware</source>
        <translation>Eigene Hardware</translation>
    </message>
    <message>
        <source>Rated power of an 8-GPU node</source>
        <translation>Nennleistung eines Knotens mit 8 GPUs</translation>
    </message>
    <message>
        <source>Rated power of an 8-GPU node; second-hand</source>
        <translation>Nennleistung eines Knotens mit 8 GPUs; aus zweiter Hand</translation>
    </message>
    <message>
        <source>RunPod, in the US</source>
        <translation>RunPod, in den USA</translation>
    </message>
    <message>
        <source>Self-run bare metal</source>
        <translation>Bare Metal im Eigenbetrieb</translation>
    </message>
    <message>
        <source>SemiAnalysis ClusterMAX, illustrative</source>
        <translation>SemiAnalysis ClusterMAX, beispielhaft</translation>
    </message>
    <message>
        <source>Silver-tier provider</source>
        <translation>Anbieter der Silberklasse</translation>
    </message>
    <message>
        <source>Spot market</source>
        <translation>Spotmarkt</translation>
    </message>
    <message>
        <source>The 40 GB model at launch; second-hand</source>
        <translation>Das 40-GB-Modell zur Markteinführung; aus zweiter Hand</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>Das Beispiel</translation>
    </message>
    <message>
        <source>The low end of the guides’ 5–15%</source>
        <translation>Das untere Ende der 5–15&#xa0;% aus den Leitfäden</translation>
    </message>
    <message>
        <source>The providers’ EU regions</source>
        <translation>Die EU-Regionen der Anbieter</translation>
    </message>
    <message>
        <source>The providers’ US regions</source>
        <translation>Die US-Regionen der Anbieter</translation>
    </message>
    <message>
        <source>Vendors say that none is needed</source>
        <translation>Laut Anbietern wird keines benötigt</translation>
    </message>
    <message>
        <source>Vendors’ buying guides</source>
        <translation>Einkaufsleitfäden von Anbietern</translation>
    </message>
    <message>
        <source>Audit the GPUs that each workload needs</source>
        <translation>GPU-Bedarf jedes Workloads erheben</translation>
    </message>
    <message>
        <source>Find where its data lives, and which part is hot</source>
        <translation>Klären, wo seine Daten liegen und welcher Teil heiß ist</translation>
    </message>
    <message>
        <source>Ask whether it can bear a 24-hour cutover</source>
        <translation>Klären, ob er eine Umstellung von 24 Stunden verträgt</translation>
    </message>
    <message>
        <source>Design the nodes and the fabric: InfiniBand or RoCE</source>
        <translation>Knoten und Fabric planen: InfiniBand oder RoCE</translation>
    </message>
    <message>
        <source>Design the storage and the peering</source>
        <translation>Speicher und Peering planen</translation>
    </message>
    <message>
        <source>Benchmark the same model on both sides, for seven days</source>
        <translation>Dasselbe Modell sieben Tage lang auf beiden Seiten benchmarken</translation>
    </message>
    <message>
        <source>Measure all-reduce throughput across the whole fabric</source>
        <translation>All-Reduce-Durchsatz über die gesamte Fabric messen</translation>
    </message>
    <message>
        <source>Start the transfer, hot data first</source>
        <translation>Übertragung starten, heiße Daten zuerst</translation>
    </message>
    <message>
        <source>Replace monitoring: DCGM Exporter, Prometheus and Grafana</source>
        <translation>Monitoring ersetzen: DCGM Exporter, Prometheus und Grafana</translation>
    </message>
    <message>
        <source>Watch switches by SNMP, and power by PDU</source>
        <translation>Switches per SNMP und Strom per PDU überwachen</translation>
    </message>
    <message>
        <source>Alert on XID errors and NVLink faults</source>
        <translation>Alarme für XID-Fehler und NVLink-Störungen einrichten</translation>
    </message>
    <message>
        <source>Replace the scheduler, with Slurm or Kueue</source>
        <translation>Scheduler durch Slurm oder Kueue ersetzen</translation>
    </message>
    <message>
        <source>Move the container registry and CI</source>
        <translation>Container-Registry und CI umziehen</translation>
    </message>
    <message>
        <source>Restore a run from a checkpoint on the new side</source>
        <translation>Auf der neuen Seite einen Lauf aus einem Checkpoint wiederherstellen</translation>
    </message>
    <message>
        <source>Watch for 27 °C in the room and 85 °C on a GPU</source>
        <translation>Auf 27&#xa0;°C im Raum und 85&#xa0;°C an einer GPU achten</translation>
    </message>
    <message>
        <source>Serve from both sides, and shift traffic step by step</source>
        <translation>Von beiden Seiten bedienen und den Traffic schrittweise verlagern</translation>
    </message>
    <message>
        <source>Compare latency and error rates on both sides</source>
        <translation>Latenz und Fehlerraten beider Seiten vergleichen</translation>
    </message>
    <message>
        <source>Rehearse the way back</source>
        <translation>Den Rückweg proben</translation>
    </message>
    <message>
        <source>After the standby, shut the old platform down and delete its data</source>
        <translation>Nach dem Standby die alte Plattform abschalten und ihre Daten löschen</translation>
    </message>
    <message>
        <source>%1 is not a number, so it cannot vary.</source>
        <translation>%1 ist keine Zahl und kann daher nicht variieren.</translation>
    </message>
    <message>
        <source>%1 is chosen at signature, so it cannot turn out otherwise.</source>
        <translation>%1 wird beim Abschluss festgelegt und kann daher nicht anders ausfallen.</translation>
    </message>
    <message>
        <source>%1 is in use today. Choose another as today’s first.</source>
        <translation>%1 wird heute genutzt. Legen Sie zuerst eine andere Option als die heutige fest.</translation>
    </message>
    <message>
        <source>%1 is the only on-demand option, which prices work that has no other place. Rule it out instead.</source>
        <translation>%1 ist die einzige On-Demand-Option und liefert den Preis für Arbeit, die sonst keinen Platz findet. Verwerfen Sie die Option, statt sie zu entfernen.</translation>
    </message>
    <message>
        <source>A scenario needs at least one workload.</source>
        <translation>Ein Szenario braucht mindestens einen Workload.</translation>
    </message>
    <message>
        <source>%1 serves only %2. Change or remove that option first.</source>
        <translation>%1 bedient nur %2. Ändern oder entfernen Sie zuerst diese Option.</translation>
    </message>
    <message>
        <source>%1&#xa0;%2</source>
        <comment>currency code and amount</comment>
        <extracomment>A sum of money: %1 is the currency&apos;s code, such as CHF, and %2 the amount.</extracomment>
        <translation>%2&#xa0;%1</translation>
    </message>
    <message>
        <source>%1%2</source>
        <extracomment>A sum of money: %1 is the currency&apos;s sign, such as $, and %2 the amount.</extracomment>
        <translation>%2&#xa0;%1</translation>
    </message>
    <message>
        <source>%1T</source>
        <comment>trillions</comment>
        <translation>%1&#xa0;Bio.</translation>
    </message>
    <message>
        <source>%1B</source>
        <comment>billions</comment>
        <translation>%1&#xa0;Mrd.</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1&#xa0;Tsd.</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>percent</comment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>What this scenario is about.</source>
        <translation>Worum es in diesem Szenario geht.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>A note on what this scenario shows or assumes.</source>
        <translation>Eine Notiz dazu, was dieses Szenario zeigt oder annimmt.</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>In use today</source>
        <translation>Heute genutzt</translation>
    </message>
    <message>
        <source>How far ahead costs are counted.</source>
        <translation>Wie weit im Voraus Kosten gezählt werden.</translation>
    </message>
    <message>
        <source>Discount rate</source>
        <translation>Kalkulationszins</translation>
    </message>
    <message>
        <source>How much less money counts for each year that it is paid later.</source>
        <translation>Wie viel weniger ein Betrag mit jedem Jahr zählt, das er später gezahlt wird.</translation>
    </message>
    <message>
        <source>GPU price trend</source>
        <translation>GPU-Preistrend</translation>
    </message>
    <message>
        <source>How the price of today’s performance moves. Negative if it falls.</source>
        <translation>Wie sich der Preis der heutigen Leistung entwickelt. Negativ, wenn er fällt.</translation>
    </message>
    <message>
        <source>Cost of an engineer</source>
        <translation>Kosten je Fachkraft</translation>
    </message>
    <message>
        <source>Salary and overheads of one full-time engineer.</source>
        <translation>Gehalt und Gemeinkosten einer Fachkraft in Vollzeit.</translation>
    </message>
    <message>
        <source>Cost inflation</source>
        <translation>Kostensteigerung</translation>
    </message>
    <message>
        <source>How staff, facility and compliance costs rise.</source>
        <translation>Wie die Kosten für Personal, Rechenzentrum und Compliance steigen.</translation>
    </message>
    <message>
        <source>Work ends at the horizon</source>
        <translation>Arbeit endet am Horizont</translation>
    </message>
    <message>
        <source>Nobody needs the GPUs afterwards, so what is left of a term is paid for nothing.</source>
        <translation>Danach braucht niemand die GPUs, eine Restlaufzeit wird also ohne Nutzen bezahlt.</translation>
    </message>
    <message>
        <source>Staff turnover</source>
        <translation>Fluktuation</translation>
    </message>
    <message>
        <source>The share of the engineers who leave in a year.</source>
        <translation>Der Anteil der Fachkräfte, die pro Jahr ausscheiden.</translation>
    </message>
    <message>
        <source>Cost of replacing one</source>
        <translation>Kosten je Nachbesetzung</translation>
    </message>
    <message>
        <source>Hiring and settling in, in months of an engineer’s cost.</source>
        <translation>Einstellung und Einarbeitung, in Monatskosten einer Fachkraft.</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>Wechselkurs</translation>
    </message>
    <message>
        <source>Units of this currency for one US dollar. It is applied once, when a catalog price is copied in.</source>
        <translation>Einheiten dieser Währung für einen US-Dollar. Der Kurs wird einmal angewendet, wenn ein Katalogpreis übernommen wird.</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
    <message>
        <source>The least isolation that all work needs. Options that offer less are excluded.</source>
        <translation>Die Isolation, die jede Arbeit mindestens braucht. Optionen, die weniger bieten, werden ausgeschlossen.</translation>
    </message>
    <message>
        <source>Allowed regions</source>
        <translation>Erlaubte Regionen</translation>
    </message>
    <message>
        <source>Where work may run. Empty for anywhere.</source>
        <translation>Wo die Arbeit laufen darf. Leer bedeutet überall.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Most engineers</source>
        <translation>Max. Fachkräfte</translation>
    </message>
    <message>
        <source>The largest team that you can have to run the GPUs.</source>
        <translation>Das größte Team, das Sie für den Betrieb der GPUs haben können.</translation>
    </message>
    <message>
        <source>Most up front</source>
        <translation>Max. Vorabzahlung</translation>
    </message>
    <message>
        <source>The most that can be paid at signature.</source>
        <translation>Der Höchstbetrag, der beim Abschluss gezahlt werden kann.</translation>
    </message>
    <message>
        <source>Most cash in a year</source>
        <translation>Max. Zahlungen pro Jahr</translation>
    </message>
    <message>
        <source>The most that can be paid in any twelve months.</source>
        <translation>Der Höchstbetrag, der in zwölf beliebigen aufeinanderfolgenden Monaten gezahlt werden kann.</translation>
    </message>
    <message>
        <source>Longest term</source>
        <translation>Max. Laufzeit</translation>
    </message>
    <message>
        <source>The longest contract or service life that you would accept.</source>
        <translation>Die längste Vertragslaufzeit oder Nutzungsdauer, die Sie akzeptieren würden.</translation>
    </message>
    <message>
        <source>Who you have to run GPUs. It moves the decision matrix, not the costs.</source>
        <translation>Wen Sie für den Betrieb von GPUs haben. Das beeinflusst die Entscheidungsmatrix, nicht die Kosten.</translation>
    </message>
    <message>
        <source>Has a facility</source>
        <translation>Eigenes Rechenzentrum</translation>
    </message>
    <message>
        <source>You have space, power and cooling for your own hardware.</source>
        <translation>Sie haben Fläche, Strom und Kühlung für eigene Hardware.</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Vertrag</translation>
    </message>
    <message>
        <source>Single tenant</source>
        <translation>Single-Tenant</translation>
    </message>
    <message>
        <source>Own premises</source>
        <translation>Eigene Räume</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>On-Demand</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Committed cloud</source>
        <translation>Cloud-Commitment</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>Hot spare</source>
        <translation>Hot Spare</translation>
    </message>
    <message>
        <source>Fault-tolerant</source>
        <translation>Fehlertolerant</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Kein Team</translation>
    </message>
    <message>
        <source>MLOps</source>
        <translation>MLOps</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>Infrastruktur</translation>
    </message>
    <message>
        <source>GPU-hour</source>
        <translation>GPU-Stunde</translation>
    </message>
    <message>
        <source>Node-hour</source>
        <translation>Knotenstunde</translation>
    </message>
    <message>
        <source>Node-month</source>
        <translation>Knotenmonat</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene Angabe</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Industry estimate</source>
        <translation>Branchenschätzung</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Discovery and design</source>
        <translation>Analyse und Design</translation>
    </message>
    <message>
        <source>Parallel validation</source>
        <translation>Parallele Validierung</translation>
    </message>
    <message>
        <source>Moving training</source>
        <translation>Umzug des Trainings</translation>
    </message>
    <message>
        <source>Moving inference</source>
        <translation>Umzug der Inferenz</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Gleichverteilt</translation>
    </message>
    <message>
        <source>Peaked</source>
        <translation>Mit Gipfel</translation>
    </message>
    <message>
        <source>Long-tailed</source>
        <translation>Rechtsschief</translation>
    </message>
    <message>
        <source>Where the answer changes</source>
        <translation>Wo sich die Antwort ändert</translation>
    </message>
    <message>
        <source>Where the money goes</source>
        <translation>Wohin das Geld fließt</translation>
    </message>
    <message>
        <source>What failures cost</source>
        <translation>Was Ausfälle kosten</translation>
    </message>
    <message>
        <source>How and when to move</source>
        <translation>Wie und wann umziehen</translation>
    </message>
    <message>
        <source>The rules of thumb</source>
        <translation>Die Faustregeln</translation>
    </message>
    <message>
        <source>What-ifs</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>There is no section, workload or option “%1”. Did you mean “%2”?</source>
        <translation>Es gibt keinen Abschnitt, keinen Workload und keine Option „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>There is no key “%1”. Did you mean “%2”?</source>
        <translation>Es gibt keinen Schlüssel „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Französisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>%1 (machine translation)</source>
        <comment>a language</comment>
        <translation>%1 (maschinelle Übersetzung)</translation>
    </message>
    <message>
        <source>Sign after</source>
        <translation>Abschluss nach</translation>
    </message>
    <message>
        <source>From signature until the work runs there.</source>
        <translation>Vom Abschluss, bis die Arbeit dort läuft.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Parallelbetrieb</translation>
    </message>
    <message>
        <source>The one-off cost of moving, paid at signature.</source>
        <translation>Die einmaligen Kosten des Umzugs, gezahlt beim Abschluss.</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Time to hire</source>
        <translation>Zeit bis zur Einstellung</translation>
    </message>
    <message>
        <source>Time to sync weights</source>
        <translation>Zeit für Gewichtsabgleich</translation>
    </message>
    <message>
        <source>The share of training time that uploading weights takes, if a move leaves inference elsewhere.</source>
        <translation>Der Anteil der Trainingszeit, den das Hochladen der Gewichte beansprucht, wenn die Inferenz nach einem Umzug anderswo bleibt.</translation>
    </message>
    <message>
        <source>Weights sent</source>
        <translation>Gesendete Gewichte</translation>
    </message>
    <message>
        <source>What is uploaded to inference, if a move leaves it elsewhere. It is priced as egress.</source>
        <translation>Was zur Inferenz hochgeladen wird, wenn sie nach einem Umzug anderswo bleibt. Es wird als Egress berechnet.</translation>
    </message>
    <message>
        <source>Use a migration plan</source>
        <translation>Migrationsplan verwenden</translation>
    </message>
    <message>
        <source>The plan supplies the lead time, the overlap and the setup cost.</source>
        <translation>Der Plan liefert Vorlaufzeit, Parallelbetrieb und Einrichtungskosten.</translation>
    </message>
    <message>
        <source>Auditing the work and designing its new home, before contingency.</source>
        <translation>Die Arbeit erfassen und ihre neue Umgebung planen, ohne Puffer.</translation>
    </message>
    <message>
        <source>Benchmarks, monitoring and the data transfer, before contingency.</source>
        <translation>Benchmarks, Monitoring und Datenübertragung, ohne Puffer.</translation>
    </message>
    <message>
        <source>Before contingency. It counts only if training moves.</source>
        <translation>Ohne Puffer. Zählt nur, wenn das Training umzieht.</translation>
    </message>
    <message>
        <source>Before contingency. It counts only if inference moves.</source>
        <translation>Ohne Puffer. Zählt nur, wenn die Inferenz umzieht.</translation>
    </message>
    <message>
        <source>From signature until the GPUs are there, before contingency. Validation waits for it.</source>
        <translation>Vom Abschluss, bis die GPUs da sind, ohne Puffer. Die Validierung wartet darauf.</translation>
    </message>
    <message>
        <source>Contingency</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Added to each phase and to delivery.</source>
        <translation>Wird auf jede Phase und auf die Lieferung aufgeschlagen.</translation>
    </message>
    <message>
        <source>How long today’s platform is kept, and paid for, after the cutover.</source>
        <translation>Wie lange die heutige Plattform nach der Umstellung behalten und bezahlt wird.</translation>
    </message>
    <message>
        <source>Data to move</source>
        <translation>Umzuziehende Daten</translation>
    </message>
    <message>
        <source>What has to be copied to the new place.</source>
        <translation>Was an den neuen Ort kopiert werden muss.</translation>
    </message>
    <message>
        <source>All stored</source>
        <translation>Alle gespeicherten</translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation>Leitungsrate</translation>
    </message>
    <message>
        <source>The line rate of the link that carries the data.</source>
        <translation>Die Nennrate der Leitung, die die Daten überträgt.</translation>
    </message>
    <message>
        <source>Link efficiency</source>
        <translation>Leitungseffizienz</translation>
    </message>
    <message>
        <source>The share of the line rate that is reached. Reported moves had 14% to 79%.</source>
        <translation>Der erreichte Anteil der Nennrate. Bei dokumentierten Umzügen waren es 14&#xa0;% bis 79&#xa0;%.</translation>
    </message>
    <message>
        <source>The share that goes first, since no work can move without it.</source>
        <translation>Der Anteil, der zuerst übertragen wird, weil ohne ihn keine Arbeit umziehen kann.</translation>
    </message>
    <message>
        <source>Transfer price</source>
        <translation>Übertragungspreis</translation>
    </message>
    <message>
        <source>What today’s provider charges for the data that leaves. Some waive it for a full exit.</source>
        <translation>Was der heutige Anbieter für die abgehenden Daten verlangt. Manche verzichten bei einem vollständigen Ausstieg darauf.</translation>
    </message>
    <message>
        <source>Link fees</source>
        <translation>Leitungsgebühren</translation>
    </message>
    <message>
        <source>Ports and cross-connects, for the whole transfer.</source>
        <translation>Ports und Cross-Connects für die gesamte Übertragung.</translation>
    </message>
    <message>
        <source>Engineers on the move</source>
        <translation>Fachkräfte für den Umzug</translation>
    </message>
    <message>
        <source>From signature to the cutover, beside those who run either platform.</source>
        <translation>Vom Abschluss bis zur Umstellung, zusätzlich zu denen, die eine der Plattformen betreiben.</translation>
    </message>
    <message>
        <source>Time to full stride</source>
        <translation>Einarbeitungszeit</translation>
    </message>
    <message>
        <source>How long the team takes, after the cutover, to master the new monitoring and scheduling.</source>
        <translation>Wie lange das Team nach der Umstellung braucht, um das neue Monitoring und Scheduling zu beherrschen.</translation>
    </message>
    <message>
        <source>Extra effort until then</source>
        <translation>Mehraufwand bis dahin</translation>
    </message>
    <message>
        <source>Engineers’ time that is lost until the team is in full stride.</source>
        <translation>Arbeitszeit der Fachkräfte, die verloren geht, bis das Team eingearbeitet ist.</translation>
    </message>
    <message>
        <source>GPUs for the benchmark</source>
        <translation>GPUs für den Benchmark</translation>
    </message>
    <message>
        <source>Rented there during validation, before the capacity itself is billed.</source>
        <translation>Während der Validierung dort gemietet, bevor die Kapazität selbst berechnet wird.</translation>
    </message>
    <message>
        <source>Length of the benchmark</source>
        <translation>Dauer des Benchmarks</translation>
    </message>
    <message>
        <source>How long those GPUs are rented.</source>
        <translation>Wie lange diese GPUs gemietet werden.</translation>
    </message>
    <message>
        <source>Monitoring, the scheduler, installation, and any other one-off cost of the move.</source>
        <translation>Monitoring, Scheduler, Installation und alle weiteren einmaligen Kosten des Umzugs.</translation>
    </message>
    <message>
        <source>Delay from a misconfigured fabric</source>
        <translation>Verzug durch fehlkonfigurierte Fabric</translation>
    </message>
    <message>
        <source>An overrun, on top of the contingency, during which both platforms are paid for.</source>
        <translation>Ein Verzug zusätzlich zum Puffer, in dem beide Plattformen bezahlt werden.</translation>
    </message>
    <message>
        <source>The transfer is slow</source>
        <translation>Die Übertragung ist langsam</translation>
    </message>
    <message>
        <source>An overrun: the link reaches only 14%, and the work waits for the days that this adds.</source>
        <translation>Ein Verzug: Die Leitung erreicht nur 14&#xa0;%, und die Arbeit wartet die zusätzlichen Tage ab.</translation>
    </message>
    <message>
        <source>Delay from thermal throttling</source>
        <translation>Verzug durch thermische Drosselung</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The short name by which files and commands refer to it.</source>
        <translation>Der Kurzname, der in Dateien und Befehlen verwendet wird.</translation>
    </message>
    <message>
        <source>The name shown on screen.</source>
        <translation>Der Name, der auf dem Bildschirm erscheint.</translation>
    </message>
    <message>
        <source>Catalog row</source>
        <translation>Katalogzeile</translation>
    </message>
    <message>
        <source>The row that its price was copied from, against which it can be checked.</source>
        <translation>Die Zeile, aus der der Preis übernommen wurde und mit der er sich abgleichen lässt.</translation>
    </message>
    <message>
        <source>Interconnect</source>
        <translation>Interconnect</translation>
    </message>
    <message>
        <source>The fabric between nodes, such as InfiniBand or RoCE. Speed says how it performs.</source>
        <translation>Die Fabric zwischen den Knoten, etwa InfiniBand oder RoCE. Die Leistung steht unter Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Work done in a GPU-hour, on the same scale for all options.</source>
        <translation>Die in einer GPU-Stunde geleistete Arbeit, auf derselben Skala für alle Optionen.</translation>
    </message>
    <message>
        <source>Compliance met</source>
        <translation>Erfüllte Compliance</translation>
    </message>
    <message>
        <source>The most isolation that it offers.</source>
        <translation>Die höchste Isolation, die die Option bietet.</translation>
    </message>
    <message>
        <source>Where the GPUs are.</source>
        <translation>Wo die GPUs stehen.</translation>
    </message>
    <message>
        <source>The round trip from the application to the GPUs.</source>
        <translation>Die Umlaufzeit von der Anwendung zu den GPUs und zurück.</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>Memory of each GPU.</source>
        <translation>Der Speicher jeder GPU.</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>Ausreichend</translation>
    </message>
    <message>
        <source>Largest job</source>
        <translation>Größter Job</translation>
    </message>
    <message>
        <source>The most GPUs that one job can use together.</source>
        <translation>Wie viele GPUs ein Job höchstens gemeinsam nutzen kann.</translation>
    </message>
    <message>
        <source>Ruled out because</source>
        <translation>Verworfen, weil</translation>
    </message>
    <message>
        <source>Your own reason to exclude it. It stays visible, with its price.</source>
        <translation>Ihr eigener Grund, die Option auszuschließen. Sie bleibt mit ihrem Preis sichtbar.</translation>
    </message>
    <message>
        <source>Not ruled out</source>
        <translation>Nicht verworfen</translation>
    </message>
    <message>
        <source>Data copied for overflow</source>
        <translation>Datenkopie für Überlauf</translation>
    </message>
    <message>
        <source>The price of one GPU for one hour.</source>
        <translation>Der Preis einer GPU für eine Stunde.</translation>
    </message>
    <message>
        <source>Quoted per</source>
        <translation>Angeboten je</translation>
    </message>
    <message>
        <source>The unit in which the vendor gave the price.</source>
        <translation>Die Einheit, in der der Anbieter den Preis genannt hat.</translation>
    </message>
    <message>
        <source>GPUs in the quoted node</source>
        <translation>GPUs im angebotenen Knoten</translation>
    </message>
    <message>
        <source>For a price by the node.</source>
        <translation>Für einen Preis je Knoten.</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Rabatt</translation>
    </message>
    <message>
        <source>They pay this provider’s monthly bills until they are used up or expire.</source>
        <translation>Es deckt die Monatsrechnungen dieses Anbieters, bis es aufgebraucht ist oder verfällt.</translation>
    </message>
    <message>
        <source>Credits expire after</source>
        <translation>Guthaben verfällt nach</translation>
    </message>
    <message>
        <source>Counted from now.</source>
        <translation>Von jetzt an gerechnet.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Verfügbarkeit</translation>
    </message>
    <message>
        <source>The share of the work that finds capacity there. The rest runs on demand.</source>
        <translation>Der Anteil der Arbeit, der dort Kapazität findet. Der Rest läuft On-Demand.</translation>
    </message>
    <message>
        <source>The length of the contract or, for owned hardware, its service life.</source>
        <translation>Die Dauer des Vertrags oder, bei eigener Hardware, ihre Nutzungsdauer.</translation>
    </message>
    <message>
        <source>Review every</source>
        <translation>Überprüfung alle</translation>
    </message>
    <message>
        <source>How often capacity can be added. It must divide the term.</source>
        <translation>Wie oft Kapazität hinzukommen kann. Die Laufzeit muss durch diesen Wert teilbar sein.</translation>
    </message>
    <message>
        <source>At renewal</source>
        <translation>Bei Erneuerung</translation>
    </message>
    <message>
        <source>GPUs in a node</source>
        <translation>GPUs je Knoten</translation>
    </message>
    <message>
        <source>Capacity comes in whole nodes.</source>
        <translation>Kapazität gibt es nur in ganzen Knoten.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Overflow to</source>
        <translation>Überlauf zu</translation>
    </message>
    <message>
        <source>No overflow</source>
        <translation>Kein Überlauf</translation>
    </message>
    <message>
        <source>Serves</source>
        <translation>Bedient</translation>
    </message>
    <message>
        <source>The workloads that run here. The others run on the overflow option, or on demand.</source>
        <translation>Die Workloads, die hier laufen. Die übrigen laufen auf der Überlauf-Option oder On-Demand.</translation>
    </message>
    <message>
        <source>All workloads</source>
        <translation>Alle Workloads</translation>
    </message>
    <message>
        <source>Prepaid</source>
        <translation>Vorausbezahlt</translation>
    </message>
    <message>
        <source>The share of the term’s rent that is paid when ordering.</source>
        <translation>Der Anteil der Miete für die Laufzeit, der bei Bestellung gezahlt wird.</translation>
    </message>
    <message>
        <source>Of the contract or service life, if this is in use today. What has been paid is sunk.</source>
        <translation>Vom Vertrag oder von der Nutzungsdauer, falls die Option heute genutzt wird. Bereits Gezahltes gilt als versunkene Kosten.</translation>
    </message>
    <message>
        <source>Up for renewal</source>
        <translation>Erneuerung steht an</translation>
    </message>
    <message>
        <source>Node price</source>
        <translation>Knotenpreis</translation>
    </message>
    <message>
        <source>The purchase price of one server.</source>
        <translation>Der Kaufpreis eines Servers.</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Zubehör</translation>
    </message>
    <message>
        <source>Fabric, racks and cabling, as a share of the node price.</source>
        <translation>Fabric, Racks und Verkabelung, als Anteil am Knotenpreis.</translation>
    </message>
    <message>
        <source>Resale decline</source>
        <translation>Wertverlust</translation>
    </message>
    <message>
        <source>The share of its value that hardware loses in a year.</source>
        <translation>Der Anteil ihres Werts, den die Hardware pro Jahr verliert.</translation>
    </message>
    <message>
        <source>Parts and service, as a share of the node price.</source>
        <translation>Ersatzteile und Service, als Anteil am Knotenpreis.</translation>
    </message>
    <message>
        <source>Node power</source>
        <translation>Leistung je Knoten</translation>
    </message>
    <message>
        <source>What one node draws under full load.</source>
        <translation>Was ein Knoten unter Volllast aufnimmt.</translation>
    </message>
    <message>
        <source>Idle power</source>
        <translation>Leerlaufleistung</translation>
    </message>
    <message>
        <source>What an idle node draws, as a share of full load.</source>
        <translation>Was ein Knoten im Leerlauf aufnimmt, als Anteil der Volllast.</translation>
    </message>
    <message>
        <source>Power usage effectiveness</source>
        <translation>Energieeffizienz (PUE)</translation>
    </message>
    <message>
        <source>The facility’s whole power draw ÷ that of the servers.</source>
        <translation>Die gesamte Leistungsaufnahme des Rechenzentrums ÷ die der Server.</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>The price of power.</source>
        <translation>Der Strompreis.</translation>
    </message>
    <message>
        <source>Rent for space and cooling, by the power installed.</source>
        <translation>Miete für Fläche und Kühlung, nach installierter Leistung.</translation>
    </message>
    <message>
        <source>Fabric, for each port</source>
        <translation>Fabric, je Port</translation>
    </message>
    <message>
        <source>All in, with its share of the switches. It changes only the fabric estimate.</source>
        <translation>Alles inklusive, mit dem Anteil an den Switches. Ändert nur die Fabric-Schätzung.</translation>
    </message>
    <message>
        <source>Fabric, for each cable</source>
        <translation>Fabric, je Kabel</translation>
    </message>
    <message>
        <source>It changes only the fabric estimate.</source>
        <translation>Ändert nur die Fabric-Schätzung.</translation>
    </message>
    <message>
        <source>Ports on a switch</source>
        <translation>Ports je Switch</translation>
    </message>
    <message>
        <source>Storage price</source>
        <translation>Speicherpreis</translation>
    </message>
    <message>
        <source>The price of keeping data next to the GPUs.</source>
        <translation>Der Preis dafür, Daten bei den GPUs vorzuhalten.</translation>
    </message>
    <message>
        <source>Storage throughput</source>
        <translation>Speicherdurchsatz</translation>
    </message>
    <message>
        <source>With a checkpoint’s size, it gives the write time on this option.</source>
        <translation>Ergibt mit der Größe eines Checkpoints die Schreibzeit bei dieser Option.</translation>
    </message>
    <message>
        <source>Egress price</source>
        <translation>Egress-Preis</translation>
    </message>
    <message>
        <source>The price of data that leaves the provider’s network.</source>
        <translation>Der Preis für Daten, die das Netz des Anbieters verlassen.</translation>
    </message>
    <message>
        <source>Egress tiers</source>
        <translation>Egress-Staffeln</translation>
    </message>
    <message>
        <source>Lower prices from so many TB in a month on, such as 10: 0.085; 50: 0.07.</source>
        <translation>Niedrigere Preise ab einer bestimmten Zahl von TB im Monat, etwa 10: 0,085; 50: 0,07.</translation>
    </message>
    <message>
        <source>One price</source>
        <translation>Einheitspreis</translation>
    </message>
    <message>
        <source>Links and ports that are billed whatever the traffic.</source>
        <translation>Leitungen und Ports, die unabhängig vom Traffic berechnet werden.</translation>
    </message>
    <message>
        <source>Login nodes, scheduler, orchestration and monitoring.</source>
        <translation>Login-Knoten, Scheduler, Orchestrierung und Monitoring.</translation>
    </message>
    <message>
        <source>The provider’s support fee, as a share of its bill.</source>
        <translation>Die Supportgebühr des Anbieters, als Anteil an seiner Rechnung.</translation>
    </message>
    <message>
        <source>Support tiers</source>
        <translation>Support-Staffeln</translation>
    </message>
    <message>
        <source>Lower rates from a monthly bill of so much on, such as 150k: 7%; 500k: 5%.</source>
        <translation>Niedrigere Sätze ab einer bestimmten Monatsrechnung, etwa 150k: 7%; 500k: 5%.</translation>
    </message>
    <message>
        <source>One rate</source>
        <translation>Einheitssatz</translation>
    </message>
    <message>
        <source>Least support fee</source>
        <translation>Support-Mindestgebühr</translation>
    </message>
    <message>
        <source>What support costs at least, in any month with a bill.</source>
        <translation>Was der Support in jedem Monat mit einer Rechnung mindestens kostet.</translation>
    </message>
    <message>
        <source>Space and racks that are billed as a fixed sum.</source>
        <translation>Fläche und Racks, die pauschal berechnet werden.</translation>
    </message>
    <message>
        <source>Compliance cost</source>
        <translation>Compliance-Kosten</translation>
    </message>
    <message>
        <source>Audits and controls. Charged only if the work it serves requires compliance.</source>
        <translation>Audits und Kontrollen. Fallen nur an, wenn die bediente Arbeit Compliance erfordert.</translation>
    </message>
    <message>
        <source>Smallest team</source>
        <translation>Kleinstes Team</translation>
    </message>
    <message>
        <source>The engineers that it takes to run at any size.</source>
        <translation>Die Fachkräfte, die der Betrieb bei jeder Größe mindestens braucht.</translation>
    </message>
    <message>
        <source>GPUs for each engineer</source>
        <translation>GPUs je Fachkraft</translation>
    </message>
    <message>
        <source>How many GPUs one engineer can run.</source>
        <translation>Wie viele GPUs eine Fachkraft betreiben kann.</translation>
    </message>
    <message>
        <source>Not scaled</source>
        <translation>Nicht skaliert</translation>
    </message>
    <message>
        <source>Engineers’ time spent on the provider’s faults.</source>
        <translation>Arbeitszeit der Fachkräfte für Störungen des Anbieters.</translation>
    </message>
    <message>
        <source>%1 changes nothing, since the option’s migration plan supplies it.</source>
        <translation>%1 ändert nichts, da der Migrationsplan der Option den Wert liefert.</translation>
    </message>
    <message>
        <source>%1 changes nothing until the option’s migration_plan is true.</source>
        <translation>%1 ändert nichts, solange migration_plan der Option nicht true ist.</translation>
    </message>
    <message>
        <source>%1 does not apply to an option of kind %2, and changes nothing.</source>
        <translation>%1 gilt nicht für eine Option der Art %2 und ändert nichts.</translation>
    </message>
    <message>
        <source>With another utilization or burstiness, %1 follows the formula, and no longer its measured curve.</source>
        <translation>Bei anderer Auslastung oder Schwankung folgt %1 der Formel und nicht mehr der gemessenen Kurve.</translation>
    </message>
    <message numerus="yes">
        <source>A scenario holds at most %n what-if(s). Remove one first.</source>
        <translation>
            <numerusform>Ein Szenario fasst höchstens %n Variante. Entfernen Sie zuerst eine.</numerusform>
            <numerusform>Ein Szenario fasst höchstens %n Varianten. Entfernen Sie zuerst eine.</numerusform>
        </translation>
    </message>
    <message>
        <source>HIPAA</source>
        <translation>HIPAA</translation>
    </message>
    <message>
        <source>GDPR</source>
        <translation>DSGVO</translation>
    </message>
    <message>
        <source>SOC 2</source>
        <translation>SOC 2</translation>
    </message>
    <message>
        <source>ISO 27001</source>
        <translation>ISO 27001</translation>
    </message>
    <message>
        <source>FCA</source>
        <translation>FCA</translation>
    </message>
    <message>
        <source>EU AI Act</source>
        <translation>KI-Verordnung der EU</translation>
    </message>
    <message>
        <source>Physical audit or isolation clause</source>
        <translation>Klausel zu Vor-Ort-Audit oder Isolation</translation>
    </message>
    <message>
        <source>Defence work</source>
        <translation>Verteidigungsaufträge</translation>
    </message>
    <message>
        <source>A signed BAA or DPA, and a pinned region</source>
        <translation>Ein unterzeichneter BAA oder AVV und eine festgelegte Region</translation>
    </message>
    <message>
        <source>Hardware that nobody else shares</source>
        <translation>Hardware, die niemand sonst nutzt</translation>
    </message>
    <message>
        <source>Hardware in your own building</source>
        <translation>Hardware im eigenen Gebäude</translation>
    </message>
    <message>
        <source>Any provider will do</source>
        <translation>Jeder Anbieter genügt</translation>
    </message>
    <message>
        <source>Time between failures</source>
        <translation>Zeit zwischen Ausfällen</translation>
    </message>
    <message>
        <source>The GPU-hours that pass, on average, between two failures.</source>
        <translation>Die GPU-Stunden, die im Mittel zwischen zwei Ausfällen vergehen.</translation>
    </message>
    <message>
        <source>Never fails</source>
        <translation>Fällt nie aus</translation>
    </message>
    <message>
        <source>How often the provider takes a job’s GPUs back.</source>
        <translation>Wie oft der Anbieter einem Job die GPUs entzieht.</translation>
    </message>
    <message>
        <source>Failure response</source>
        <translation>Ausfallstrategie</translation>
    </message>
    <message>
        <source>When a GPU fails, training waits for the repair, restarts at once, or carries on.</source>
        <translation>Fällt eine GPU aus, wartet das Training auf die Reparatur, startet sofort neu oder läuft weiter.</translation>
    </message>
    <message>
        <source>Time to detect</source>
        <translation>Erkennungszeit</translation>
    </message>
    <message>
        <source>From a failure until it is noticed.</source>
        <translation>Von einem Ausfall, bis er bemerkt wird.</translation>
    </message>
    <message>
        <source>Time to start</source>
        <translation>Startzeit</translation>
    </message>
    <message>
        <source>How long a job takes to start, or to start again.</source>
        <translation>Wie lange ein Job für den Start oder Neustart braucht.</translation>
    </message>
    <message>
        <source>Time to repair</source>
        <translation>Reparaturzeit</translation>
    </message>
    <message>
        <source>How long it takes to replace a failed node.</source>
        <translation>Wie lange es dauert, einen ausgefallenen Knoten zu ersetzen.</translation>
    </message>
    <message>
        <source>Time to fail over</source>
        <translation>Failover-Zeit</translation>
    </message>
    <message>
        <source>How long fault-tolerant work pauses at a failure.</source>
        <translation>Wie lange fehlertolerante Arbeit bei einem Ausfall pausiert.</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>Ausfallradius</translation>
    </message>
    <message>
        <source>The GPUs that one failure takes out.</source>
        <translation>Die GPUs, die ein einzelner Ausfall lahmlegt.</translation>
    </message>
    <message>
        <source>Fault-tolerance overhead</source>
        <translation>Overhead der Fehlertoleranz</translation>
    </message>
    <message>
        <source>How much slower fault-tolerant training runs.</source>
        <translation>Wie viel langsamer fehlertolerantes Training läuft.</translation>
    </message>
    <message>
        <source>GPUs that await a repair</source>
        <translation>Auf Reparatur wartende GPUs</translation>
    </message>
    <message>
        <source>Under fault-tolerant training: a replica group, or 0 if spares step in.</source>
        <translation>Bei fehlertolerantem Training: eine Replikatgruppe, oder 0, wenn Reserven einspringen.</translation>
    </message>
    <message>
        <source>The blast radius</source>
        <translation>Der Ausfallradius</translation>
    </message>
    <message>
        <source>Fault-tolerance memory</source>
        <translation>Speicher für Fehlertoleranz</translation>
    </message>
    <message>
        <source>The share of each GPU’s memory that fault-tolerant training takes for itself.</source>
        <translation>Der Anteil am Speicher jeder GPU, den fehlertolerantes Training selbst belegt.</translation>
    </message>
    <message>
        <source>Paid under fault-tolerant training, on every GPU-hour that is paid for there.</source>
        <translation>Fällt bei fehlertolerantem Training für jede dort bezahlte GPU-Stunde an.</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Reserven</translation>
    </message>
    <message>
        <source>Idle GPUs kept ready, as a share of the working ones.</source>
        <translation>Bereitgehaltene ungenutzte GPUs, als Anteil der arbeitenden.</translation>
    </message>
    <message>
        <source>today is “%1”, but must be the id of an option: %2.</source>
        <translation>today ist „%1“, muss aber die ID einer Option sein: %2.</translation>
    </message>
    <message>
        <source>options must hold at least one option of kind on_demand, to price work that has no other place.</source>
        <translation>options muss mindestens eine Option der Art on_demand enthalten, um Arbeit zu bepreisen, die sonst keinen Platz findet.</translation>
    </message>
    <message>
        <source>Monthly GPU spend</source>
        <translation>GPU-Monatsausgaben</translation>
    </message>
    <message>
        <source>Spend cannot be set while the price paid is 0, since no number of GPUs would add up to it.</source>
        <translation>Die Ausgaben lassen sich nicht festlegen, solange der gezahlte Preis 0 ist, da keine Zahl von GPUs sie ergäbe.</translation>
    </message>
    <message>
        <source>Spend cannot be held at a price of 0. Switch the padlock to hold the peak first.</source>
        <translation>Bei einem Preis von 0 lassen sich die Ausgaben nicht fixieren. Stellen Sie zuerst das Schloss so um, dass die Spitze fixiert ist.</translation>
    </message>
    <message>
        <source>Low utilization</source>
        <translation>Niedrige Auslastung</translation>
    </message>
    <message>
        <source>Utilization under this leans to the cloud.</source>
        <translation>Eine Auslastung darunter spricht für die Cloud.</translation>
    </message>
    <message>
        <source>High utilization</source>
        <translation>Hohe Auslastung</translation>
    </message>
    <message>
        <source>Utilization over this leans to bare metal.</source>
        <translation>Eine Auslastung darüber spricht für Bare Metal.</translation>
    </message>
    <message>
        <source>Very short run</source>
        <translation>Sehr kurzer Lauf</translation>
    </message>
    <message>
        <source>Runs under this lean strongly to the cloud.</source>
        <translation>Kürzere Läufe sprechen deutlich für die Cloud.</translation>
    </message>
    <message>
        <source>Short run</source>
        <translation>Kurzer Lauf</translation>
    </message>
    <message>
        <source>Runs under this lean to the cloud.</source>
        <translation>Kürzere Läufe sprechen für die Cloud.</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>Langer Lauf</translation>
    </message>
    <message>
        <source>Runs over this lean to bare metal.</source>
        <translation>Längere Läufe sprechen für Bare Metal.</translation>
    </message>
    <message>
        <source>Large monthly spend</source>
        <translation>Hohe Monatsausgaben</translation>
    </message>
    <message>
        <source>GPU spend over this leans to bare metal, and up to it to the cloud.</source>
        <translation>GPU-Ausgaben über diesem Wert sprechen für Bare Metal, bis zu diesem Wert für die Cloud.</translation>
    </message>
    <message>
        <source>Tight latency</source>
        <translation>Strenge Latenz</translation>
    </message>
    <message>
        <source>A latency limit of this or less decides for bare metal.</source>
        <translation>Eine Latenzgrenze bis einschließlich zu diesem Wert entscheidet für Bare Metal.</translation>
    </message>
    <message>
        <source>Bursty inference</source>
        <translation>Schwankende Inferenz</translation>
    </message>
    <message>
        <source>Inference with burstiness over this leans to the cloud.</source>
        <translation>Inferenz mit höherer Schwankung spricht für die Cloud.</translation>
    </message>
    <message>
        <source>Steady training</source>
        <translation>Gleichmäßiges Training</translation>
    </message>
    <message>
        <source>Training with burstiness of this or less leans to bare metal.</source>
        <translation>Training mit höchstens dieser Schwankung spricht für Bare Metal.</translation>
    </message>
    <message>
        <source>Small fleet</source>
        <translation>Kleine Flotte</translation>
    </message>
    <message>
        <source>A peak under this leans to the cloud.</source>
        <translation>Eine Spitze darunter spricht für die Cloud.</translation>
    </message>
    <message>
        <source>Large fleet</source>
        <translation>Große Flotte</translation>
    </message>
    <message>
        <source>A peak of this or more leans to bare metal.</source>
        <translation>Eine Spitze ab diesem Wert spricht für Bare Metal.</translation>
    </message>
    <message>
        <source>Short horizon</source>
        <translation>Kurzer Horizont</translation>
    </message>
    <message>
        <source>A horizon under this leans to the cloud.</source>
        <translation>Ein kürzerer Horizont spricht für die Cloud.</translation>
    </message>
    <message>
        <source>Fleet to own</source>
        <translation>Flotte für den Kauf</translation>
    </message>
    <message>
        <source>Owning is favoured only with a peak over this.</source>
        <translation>Der Kauf wird nur bei einer Spitze über diesem Wert bevorzugt.</translation>
    </message>
    <message>
        <source>Utilization to own</source>
        <translation>Auslastung für den Kauf</translation>
    </message>
    <message>
        <source>Owning is favoured only with utilization over this.</source>
        <translation>Der Kauf wird nur bei einer Auslastung über diesem Wert bevorzugt.</translation>
    </message>
    <message>
        <source>k thousand</source>
        <comment>typed after a number</comment>
        <translation>k t tsd tsd. tausend</translation>
    </message>
    <message>
        <source>m mn million</source>
        <comment>typed after a number</comment>
        <translation>m mio mio. mill mill. million millionen</translation>
    </message>
    <message>
        <source>b bn billion</source>
        <comment>typed after a number</comment>
        <translation>mrd mrd. mia mia. milliarde milliarden</translation>
    </message>
    <message>
        <source>min mins minute minutes</source>
        <comment>typed after a number</comment>
        <translation>min min. minute minuten</translation>
    </message>
    <message>
        <source>h hr hrs hour hours</source>
        <comment>typed after a number</comment>
        <translation>h std std. stunde stunden</translation>
    </message>
    <message>
        <source>d day days</source>
        <comment>typed after a number</comment>
        <translation>d t t. tg tg. tag tage tagen</translation>
    </message>
    <message>
        <source>w wk week weeks</source>
        <comment>typed after a number</comment>
        <translation>w wo wo. woche wochen</translation>
    </message>
    <message>
        <source>m mo month months</source>
        <comment>typed after a number</comment>
        <translation>m mo mo. mon mon. monat monate monaten</translation>
    </message>
    <message>
        <source>percent</source>
        <comment>typed after a number</comment>
        <translation>prozent proz proz.</translation>
    </message>
    <message>
        <source>s sec second seconds</source>
        <comment>typed after a number</comment>
        <translation>s sek sek. sekunde sekunden</translation>
    </message>
    <message>
        <source>y yr yrs year years</source>
        <comment>typed after a number</comment>
        <translation>a j j. jahr jahre jahren</translation>
    </message>
    <message>
        <source>“%1” cannot be read here. Type a number such as %2.</source>
        <translation>„%1“ ist hier nicht lesbar. Geben Sie eine Zahl wie %2 ein.</translation>
    </message>
    <message>
        <source>Type %1 or more.</source>
        <translation>Geben Sie mindestens %1 ein.</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Type a value from %1 to %2.</source>
        <translation>Geben Sie einen Wert von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Type one of: %1.</source>
        <translation>Geben Sie einen dieser Werte ein: %1.</translation>
    </message>
    <message>
        <source>Write each tier as its start and its rate with a colon between, and put semicolons between tiers.</source>
        <translation>Schreiben Sie jede Staffel als Beginn und Satz mit einem Doppelpunkt dazwischen, und trennen Sie die Staffeln durch Semikolons.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a key or a file, and what is wrong with it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 / year</source>
        <translation>%1 / Jahr</translation>
    </message>
    <message>
        <source>%1 / month</source>
        <translation>%1 / Monat</translation>
    </message>
    <message>
        <source>%1 / GPU-h</source>
        <translation>%1 / GPU-h</translation>
    </message>
    <message>
        <source>%1 / GB</source>
        <translation>%1 / GB</translation>
    </message>
    <message>
        <source>%1 / TB-month</source>
        <translation>%1 / TB-Monat</translation>
    </message>
    <message>
        <source>%1 / kWh</source>
        <translation>%1 / kWh</translation>
    </message>
    <message>
        <source>%1 / kW-month</source>
        <translation>%1 / kW-Monat</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <translation>%1 GPU</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPUs</translation>
    </message>
    <message>
        <source>%1 GPU-hour</source>
        <translation>%1 GPU-Stunde</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU-Stunden</translation>
    </message>
    <message>
        <source>%1 engineer</source>
        <translation>%1 Fachkraft</translation>
    </message>
    <message>
        <source>%1 engineers</source>
        <translation>%1 Fachkräfte</translation>
    </message>
    <message>
        <source>%1 month</source>
        <translation>%1 Monat</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 Monate</translation>
    </message>
    <message>
        <source>%1 week</source>
        <translation>%1 Woche</translation>
    </message>
    <message>
        <source>%1 weeks</source>
        <translation>%1 Wochen</translation>
    </message>
    <message>
        <source>%1 day</source>
        <translation>%1 Tag</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>%1 Gbps</source>
        <translation>%1 Gbit/s</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 / day</source>
        <translation>%1 / Tag</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 TB</source>
        <translation>%1 TB</translation>
    </message>
    <message>
        <source>%1 TB / month</source>
        <translation>%1 TB / Monat</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 Token/s</translation>
    </message>
    <message>
        <source>%1 kW</source>
        <translation>%1 kW</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>Der Wert muss eine ganze Zahl von %1 bis %2 sein.</translation>
    </message>
    <message>
        <source>It must be a number from %1 to %2.</source>
        <translation>Der Wert muss eine Zahl von %1 bis %2 sein.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Der Wert muss true oder false sein.</translation>
    </message>
    <message>
        <source>It must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>Der Wert muss eine Liste von Texten sein, etwa [&quot;a&quot;, &quot;b&quot;].</translation>
    </message>
    <message>
        <source>It must be a list of at most %1 tiers, each with a rising “from” above 0 and a “rate” from %2 to %3.</source>
        <translation>Der Wert muss eine Liste von höchstens %1 Staffeln sein, jede mit einem aufsteigenden „from“ über 0 und einer „rate“ von %2 bis %3.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Der Wert muss einer von diesen sein: %1.</translation>
    </message>
    <message>
        <source>It must be a text in double quotes.</source>
        <translation>Der Wert muss ein Text in doppelten Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>The id “%1” holds a dot, which an id must not.</source>
        <translation>Die ID „%1“ enthält einen Punkt, was in einer ID nicht erlaubt ist.</translation>
    </message>
    <message>
        <source>The id “%1” is reserved. An id must not be finance, requirements or team.</source>
        <translation>Die ID „%1“ ist reserviert. Eine ID darf nicht finance, requirements oder team lauten.</translation>
    </message>
    <message>
        <source>The id “%1” is used twice. Each workload and option needs its own.</source>
        <translation>Die ID „%1“ wird zweimal verwendet. Jeder Workload und jede Option braucht eine eigene.</translation>
    </message>
    <message>
        <source>%1.serves is empty. Leave it out, or list one or more of: %2.</source>
        <translation>%1.serves ist leer. Lassen Sie es weg, oder nennen Sie mindestens einen dieser Werte: %2.</translation>
    </message>
    <message>
        <source>%1.serves lists “%2”, but may list only ids of workloads: %3.</source>
        <translation>%1.serves nennt „%2“, darf aber nur IDs von Workloads nennen: %3.</translation>
    </message>
    <message>
        <source>%1.serves lists “%2” twice. List each workload once.</source>
        <translation>%1.serves nennt „%2“ zweimal. Nennen Sie jeden Workload nur einmal.</translation>
    </message>
    <message>
        <source>%1.review_months is %2, but must divide term_months, which is %3.</source>
        <translation>%1.review_months ist %2, muss aber ein Teiler von term_months (%3) sein.</translation>
    </message>
    <message>
        <source>%1.capacity_gpus is %2, but must be whole nodes: a multiple of gpus_per_node (%3), such as %4.</source>
        <translation>%1.capacity_gpus ist %2, muss aber ganze Knoten ergeben: ein Vielfaches von gpus_per_node (%3), etwa %4.</translation>
    </message>
    <message>
        <source>%1.months_left is %2, but must not be above term_months, which is %3.</source>
        <translation>%1.months_left ist %2, darf aber nicht über term_months (%3) liegen.</translation>
    </message>
    <message>
        <source>%1 is %2, but must not be above %3, which is %4.</source>
        <translation>%1 ist %2, darf aber nicht über %3 (%4) liegen.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. %3</source>
        <extracomment>%3 is a sentence that says what is allowed.</extracomment>
        <translation>%1 darf nicht %2 sein. %3</translation>
    </message>
    <message>
        <source>%1 is required, but missing. %2</source>
        <extracomment>%2 is a sentence that says what is allowed.</extracomment>
        <translation>%1 ist erforderlich, fehlt aber. %2</translation>
    </message>
    <message>
        <source>workloads must list from 1 to %1 workloads, but lists %2.</source>
        <translation>workloads muss 1 bis %1 Workloads enthalten, enthält aber %2.</translation>
    </message>
    <message>
        <source>options must list from 1 to %1 options, but lists %2.</source>
        <translation>options muss 1 bis %1 Optionen enthalten, enthält aber %2.</translation>
    </message>
    <message>
        <source>The peak in month 1 (average_gpus ÷ utilization, over all workloads) is %1 GPUs. The limit is %2.</source>
        <translation>Die Spitze in Monat 1 (average_gpus ÷ utilization, über alle Workloads) beträgt %1 GPUs. Die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>There can be at most %1 entries in “%2”, not %3.</source>
        <translation>„%2“ darf höchstens %1 Einträge enthalten, nicht %3.</translation>
    </message>
    <message>
        <source>%1 can have at most %2 characters, not %3.</source>
        <translation>%1 darf höchstens %2 Zeichen haben, nicht %3.</translation>
    </message>
    <message>
        <source>Each entry in “%1” needs a name.</source>
        <translation>Jeder Eintrag in „%1“ braucht einen Namen.</translation>
    </message>
    <message>
        <source>Two entries in “%1” are named “%2”. Each needs its own name.</source>
        <translation>Zwei Einträge in „%1“ heißen „%2“. Jeder braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>%1 stands twice. Keep the one that is right.</source>
        <translation>%1 kommt zweimal vor. Behalten Sie den richtigen Eintrag.</translation>
    </message>
    <message>
        <source>%1: demand_factor must be from 0.001 to 1000, and after_month from 0 to 120.</source>
        <translation>%1: demand_factor muss zwischen 0.001 und 1000 liegen, after_month zwischen 0 und 120.</translation>
    </message>
    <message>
        <source>The range of %1 runs from %2 to %3, but low must not be above high, and neither beyond 1e12.</source>
        <translation>Die Spanne von %1 reicht von %2 bis %3, aber low darf nicht über high liegen und keiner der Werte jenseits von 1e12.</translation>
    </message>
    <message>
        <source>The range of %1 is long-tailed (lognormal), so its low must be above 0.</source>
        <translation>Die Spanne von %1 ist rechtsschief (lognormal), daher muss low über 0 liegen.</translation>
    </message>
    <message>
        <source>report.logo must be a PNG picture of at most 1 MB, in Base64.</source>
        <translation>report.logo muss ein PNG-Bild von höchstens 1&#xa0;MB in Base64 sein.</translation>
    </message>
    <message>
        <source>%1 is %2, which is outside its range of %3 to %4.</source>
        <translation>%1 ist %2 und liegt damit außerhalb der Spanne von %3 bis %4.</translation>
    </message>
    <message>
        <source>Kind of work</source>
        <translation>Art der Arbeit</translation>
    </message>
    <message>
        <source>Training loses work when a GPU fails. Inference only loses a replica for a while.</source>
        <translation>Training verliert Arbeit, wenn eine GPU ausfällt. Inferenz verliert nur vorübergehend ein Replikat.</translation>
    </message>
    <message>
        <source>GPUs allocated today, averaged over time: what a bill counts, not how busy they were.</source>
        <translation>Heute zugeteilte GPUs im Zeitmittel: was eine Rechnung zählt, nicht wie aktiv sie waren.</translation>
    </message>
    <message>
        <source>Average demand ÷ peak demand.</source>
        <translation>Mittlerer Bedarf ÷ Spitzenbedarf.</translation>
    </message>
    <message>
        <source>Demand pattern</source>
        <translation>Bedarfsmuster</translation>
    </message>
    <message>
        <source>How much of the time demand spends far from its average. At 100% it is all or nothing.</source>
        <translation>Wie viel der Zeit der Bedarf weit vom Mittel entfernt liegt. Bei 100&#xa0;% gilt: alles oder nichts.</translation>
    </message>
    <message>
        <source>Demand growth</source>
        <translation>Bedarfswachstum</translation>
    </message>
    <message>
        <source>How GPUs, storage and egress grow. Negative if they shrink.</source>
        <translation>Wie GPUs, Speicher und Egress wachsen. Negativ, wenn sie schrumpfen.</translation>
    </message>
    <message>
        <source>How long one training run takes when nothing fails.</source>
        <translation>Wie lange ein Trainingslauf dauert, wenn nichts ausfällt.</translation>
    </message>
    <message>
        <source>Job size</source>
        <translation>Jobgröße</translation>
    </message>
    <message>
        <source>GPUs that one job, or one replica, needs at once.</source>
        <translation>GPUs, die ein Job oder ein Replikat gleichzeitig braucht.</translation>
    </message>
    <message>
        <source>Checkpoint every</source>
        <translation>Checkpoint alle</translation>
    </message>
    <message>
        <source>A failure loses the work since the last checkpoint. 0 means no checkpoints.</source>
        <translation>Bei einem Ausfall geht die Arbeit seit dem letzten Checkpoint verloren. 0 bedeutet keine Checkpoints.</translation>
    </message>
    <message>
        <source>Checkpoint write time</source>
        <translation>Checkpoint-Schreibzeit</translation>
    </message>
    <message>
        <source>How long training pauses for each checkpoint.</source>
        <translation>Wie lange das Training für jeden Checkpoint pausiert.</translation>
    </message>
    <message>
        <source>Best checkpoint interval</source>
        <translation>Bestes Checkpoint-Intervall</translation>
    </message>
    <message>
        <source>Use the interval that loses least time on each option, by Daly’s formula.</source>
        <translation>Verwendet je Option das Intervall mit dem geringsten Zeitverlust, nach der Formel von Daly.</translation>
    </message>
    <message>
        <source>Work that may wait</source>
        <translation>Aufschiebbare Arbeit</translation>
    </message>
    <message>
        <source>The share of work that may queue for a free GPU, so that you need not buy for the very peak.</source>
        <translation>Der Anteil der Arbeit, der auf eine freie GPU warten darf, sodass Sie nicht für die äußerste Spitze einkaufen müssen.</translation>
    </message>
    <message>
        <source>Data kept next to the GPUs.</source>
        <translation>Daten, die bei den GPUs vorgehalten werden.</translation>
    </message>
    <message>
        <source>Data that leaves the provider’s network.</source>
        <translation>Daten, die das Netz des Anbieters verlassen.</translation>
    </message>
    <message>
        <source>May be interrupted</source>
        <translation>Darf unterbrochen werden</translation>
    </message>
    <message>
        <source>If it may not, options that run it on spot capacity are excluded.</source>
        <translation>Falls nicht, werden Optionen ausgeschlossen, die dafür Spot-Kapazität nutzen.</translation>
    </message>
    <message>
        <source>Latency limit</source>
        <translation>Latenzgrenze</translation>
    </message>
    <message>
        <source>The slowest round trip from the application to the GPUs that will do.</source>
        <translation>Die längste noch akzeptable Umlaufzeit von der Anwendung zu den GPUs und zurück.</translation>
    </message>
    <message>
        <source>GPU memory needed</source>
        <translation>Benötigter GPU-Speicher</translation>
    </message>
    <message>
        <source>The least memory that each GPU must have.</source>
        <translation>Der Speicher, den jede GPU mindestens haben muss.</translation>
    </message>
    <message>
        <source>Compliance of this work</source>
        <translation>Compliance dieser Arbeit</translation>
    </message>
    <message>
        <source>The isolation that this workload needs, if that is more than the rest do.</source>
        <translation>Die Isolation, die dieser Workload braucht, falls er mehr braucht als die übrigen.</translation>
    </message>
    <message>
        <source>Can be forecast</source>
        <translation>Prognostizierbar</translation>
    </message>
    <message>
        <source>Demand is known at least four weeks ahead.</source>
        <translation>Der Bedarf ist mindestens vier Wochen im Voraus bekannt.</translation>
    </message>
    <message>
        <source>Checkpoint size</source>
        <translation>Checkpoint-Größe</translation>
    </message>
    <message>
        <source>The size of one checkpoint, for its egress and its write time.</source>
        <translation>Die Größe eines Checkpoints, für seinen Egress und seine Schreibzeit.</translation>
    </message>
    <message>
        <source>The share of checkpoints that are copied out of the provider’s network.</source>
        <translation>Der Anteil der Checkpoints, die aus dem Netz des Anbieters hinauskopiert werden.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Reliability tier</source>
        <translation>Zuverlässigkeitsklasse</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>This price is in %1, and the scenario in %2. Only US dollars can be converted.</source>
        <translation>Dieser Preis ist in %1, das Szenario in %2. Nur US-Dollar lassen sich umrechnen.</translation>
    </message>
    <message>
        <source>The catalog is in US dollars, and the scenario in %1. Set the exchange rate under General first.</source>
        <translation>Der Katalog ist in US-Dollar, das Szenario in %1. Legen Sie zuerst unter „Allgemein“ den Wechselkurs fest.</translation>
    </message>
    <message>
        <source>The yardstick for the others</source>
        <translation>Der Maßstab für die anderen</translation>
    </message>
    <message>
        <source>Taken to be as fast as today’s GPUs</source>
        <translation>Als ebenso schnell wie die heutigen GPUs angenommen</translation>
    </message>
    <message>
        <source>Bare metal, at the low end of the guides’ 5–15%</source>
        <translation>Bare Metal, am unteren Ende der 5–15&#xa0;% aus den Leitfäden</translation>
    </message>
    <message>
        <source>In your own facility</source>
        <translation>Im eigenen Rechenzentrum</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n month(s)</source>
        <translation>
            <numerusform>%1, %n Monat</numerusform>
            <numerusform>%1, %n Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>%1 The built-in prices are used.</source>
        <translation>%1 Es werden die mitgelieferten Preise verwendet.</translation>
    </message>
    <message>
        <source>The database is from a newer Rackoner, and is left as it is.</source>
        <translation>Die Datenbank stammt von einem neueren Rackoner und bleibt unverändert.</translation>
    </message>
    <message>
        <source>This database is not Rackoner’s, and is left as it is. Move it away to start a new one.</source>
        <translation>Diese Datenbank gehört nicht zu Rackoner und bleibt unverändert. Verschieben Sie sie, um eine neue anzulegen.</translation>
    </message>
    <message>
        <source>The database is locked by another program. Try again in a moment.</source>
        <translation>Die Datenbank ist durch ein anderes Programm gesperrt. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The database is read-only.</source>
        <translation>Die Datenbank ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The database is damaged, and is left as it is. Move it away to start a new one.</source>
        <translation>Die Datenbank ist beschädigt und bleibt unverändert. Verschieben Sie sie, um eine neue anzulegen.</translation>
    </message>
    <message>
        <source>The database cannot grow, since the disk is full.</source>
        <translation>Die Datenbank kann nicht wachsen, da der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>The database cannot be used: %1.</source>
        <translation>Die Datenbank ist nicht verwendbar: %1.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Nothing was saved, since the file cannot be written: %1.</source>
        <translation>Es wurde nichts gespeichert, da die Datei nicht geschrieben werden kann: %1.</translation>
    </message>
    <message>
        <source>“%1” is no instance type. Write it like p5.48xlarge=8xH100, or with =0 if it has no GPUs.</source>
        <translation>„%1“ ist kein Instanztyp. Schreiben Sie ihn wie p5.48xlarge=8xH100, oder mit =0, wenn er keine GPUs hat.</translation>
    </message>
    <message>
        <source>The key “%1” stands twice in one object. Keep the one that is right.</source>
        <translation>Der Schlüssel „%1“ kommt in einem Objekt zweimal vor. Behalten Sie den richtigen.</translation>
    </message>
    <message>
        <source>The JSON ends too early, at line %1, column %2. The file may have been cut off.</source>
        <translation>Das JSON endet zu früh, in Zeile %1, Spalte %2. Die Datei wurde möglicherweise abgeschnitten.</translation>
    </message>
    <message>
        <source>The JSON is broken at line %1, column %2, near: %3</source>
        <translation>Das JSON ist in Zeile %1, Spalte %2 fehlerhaft, bei: %3</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>Das JSON ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>This is not text in UTF-8, or in UTF-16 with a byte order mark. Save it as UTF-8.</source>
        <translation>Dies ist kein Text in UTF-8 oder in UTF-16 mit Byte Order Mark. Speichern Sie ihn als UTF-8.</translation>
    </message>
    <message>
        <source>This revision is missing or damaged.</source>
        <translation>Diese Revision fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>A part of Rackoner is missing, so please install it again: %1</source>
        <translation>Ein Teil von Rackoner fehlt. Bitte installieren Sie das Programm neu: %1</translation>
    </message>
    <message>
        <source>The PDF is larger than the limit of 50 MB.</source>
        <translation>Das PDF überschreitet die Grenze von 50&#xa0;MB.</translation>
    </message>
    <message>
        <source>The PDF is damaged, or protected by a password.</source>
        <translation>Das PDF ist beschädigt oder durch ein Passwort geschützt.</translation>
    </message>
    <message>
        <source>Nothing was saved, since the file would be larger than the limit of 10 MB.</source>
        <translation>Es wurde nichts gespeichert, da die Datei die Grenze von 10&#xa0;MB überschreiten würde.</translation>
    </message>
    <message>
        <source>This is not a scenario file: its key format must be &quot;%1&quot;.</source>
        <translation>Dies ist keine Szenariodatei: Ihr Schlüssel format muss &quot;%1&quot; lauten.</translation>
    </message>
    <message>
        <source>Its version is %1, but this Rackoner reads versions up to %2. Open it with a newer one.</source>
        <translation>Die Datei hat Version %1, dieser Rackoner liest aber nur Versionen bis %2. Öffnen Sie sie mit einem neueren.</translation>
    </message>
    <message>
        <source>The key version must be a whole number from 1 to %1, without quotes.</source>
        <translation>Der Schlüssel version muss eine ganze Zahl von 1 bis %1 sein, ohne Anführungszeichen.</translation>
    </message>
    <message numerus="yes">
        <source>%n more key(s) changed nothing.</source>
        <translation>
            <numerusform>%n weiterer Schlüssel hat nichts geändert.</numerusform>
            <numerusform>%n weitere Schlüssel haben nichts geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is required, and must be a list in square brackets.</source>
        <translation>%1 ist erforderlich und muss eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>%1 must be an object in curly brackets.</source>
        <translation>%1 muss ein Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>A “sources” key is not shown, since it does not give each key an origin, and at most a source and a date.</source>
        <translation>Ein Schlüssel „sources“ wird nicht angezeigt, da er nicht jedem Schlüssel eine Herkunft (origin) und darüber hinaus höchstens Quelle (source) und Datum (date) zuordnet.</translation>
    </message>
    <message>
        <source>%1 is not a known key, and changes nothing. Did you mean %2?</source>
        <translation>%1 ist kein bekannter Schlüssel und ändert nichts. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 10 MB.</source>
        <translation>Die Datei überschreitet die Grenze von 10&#xa0;MB.</translation>
    </message>
    <message>
        <source>Prices have moved both ways</source>
        <translation>Die Preise haben sich in beide Richtungen bewegt</translation>
    </message>
    <message>
        <source>30% off the on-demand price</source>
        <translation>30&#xa0;% unter dem On-Demand-Preis</translation>
    </message>
    <message>
        <source>Our GPU plan</source>
        <translation>Unser GPU-Plan</translation>
    </message>
    <message>
        <source>Early experiments</source>
        <translation>Erste Experimente</translation>
    </message>
    <message>
        <source>A startup passing $50,000 a month</source>
        <translation>Ein Start-up überschreitet 50.000&#xa0;$ im Monat</translation>
    </message>
    <message>
        <source>Bursty consumer inference</source>
        <translation>Schwankende Inferenz für Endkunden</translation>
    </message>
    <message>
        <source>Low-latency fraud detection</source>
        <translation>Betrugserkennung mit niedriger Latenz</translation>
    </message>
    <message>
        <source>Regulated healthcare</source>
        <translation>Reguliertes Gesundheitswesen</translation>
    </message>
    <message>
        <source>A single tenant is required, and only one engineer can be hired. Managed bare metal is all that is left, and the verdict says what the requirement costs. HIPAA itself permits the cloud under a contract: move the compliance slider to see the difference.</source>
        <translation>Single-Tenant ist vorgeschrieben, und es kann nur eine Fachkraft eingestellt werden. Übrig bleibt allein Managed Bare Metal, und die Empfehlung nennt, was die Anforderung kostet. HIPAA selbst erlaubt die Cloud mit einem Vertrag: Bewegen Sie den Compliance-Regler, um den Unterschied zu sehen.</translation>
    </message>
    <message>
        <source>EU residency</source>
        <translation>Datenstandort EU</translation>
    </message>
    <message>
        <source>Defence, on own premises</source>
        <translation>Verteidigung, in eigenen Räumen</translation>
    </message>
    <message>
        <source>64 GPUs, owned against managed, with a refresh</source>
        <translation>64 GPUs, Kauf oder Managed, mit Erneuerung</translation>
    </message>
    <message>
        <source>512 GPUs at 85%, with a team and a facility</source>
        <translation>512 GPUs bei 85&#xa0;%, mit Team und Rechenzentrum</translation>
    </message>
    <message>
        <source>128 H100s leaving a hyperscaler</source>
        <translation>128 H100 verlassen einen Hyperscaler</translation>
    </message>
    <message>
        <source>Training on metal, inference in the cloud</source>
        <translation>Training auf Bare Metal, Inferenz in der Cloud</translation>
    </message>
    <message>
        <source>Pretraining across provider tiers</source>
        <translation>Pretraining nach Anbieterklassen</translation>
    </message>
    <message>
        <source>Multimodal RL across provider tiers</source>
        <translation>Multimodales RL nach Anbieterklassen</translation>
    </message>
    <message>
        <source>Inference endpoints across provider tiers</source>
        <translation>Inferenz-Endpunkte nach Anbieterklassen</translation>
    </message>
    <message>
        <source>The template</source>
        <translation>Die Vorlage</translation>
    </message>
    <message>
        <source>There is no template “%1”. Did you mean “%2”?</source>
        <translation>Es gibt keine Vorlage „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>%1 is required, but missing.</source>
        <translation>%1 ist erforderlich, fehlt aber.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be written like %3.</source>
        <translation>%1 darf nicht „%2“ sein. Die Schreibweise muss %3 entsprechen.</translation>
    </message>
    <message>
        <source>%1 must be a list in square brackets, with at most %2 entries.</source>
        <translation>%1 muss eine Liste in eckigen Klammern mit höchstens %2 Einträgen sein.</translation>
    </message>
    <message>
        <source>The checklist has no item “%1”. Did you mean “%2”?</source>
        <translation>Die Checkliste hat keinen Punkt „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>It must list as many time_shares as levels, and at most %1. The shares are above 0 and add up to 1. The levels rise to 1, and their mean is at least 0.01.</source>
        <translation>Es müssen ebenso viele time_shares wie levels sein, höchstens %1. Die Anteile liegen über 0 und ergeben zusammen 1. Die Niveaus steigen bis 1, und ihr Mittel beträgt mindestens 0.01.</translation>
    </message>
    <message>
        <source>Paid at the start</source>
        <translation>Zu Beginn gezahlt</translation>
    </message>
    <message numerus="yes">
        <source>Paid after %n month(s)</source>
        <translation>
            <numerusform>Gezahlt nach %n Monat</numerusform>
            <numerusform>Gezahlt nach %n Monaten</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>chart</source>
        <comment>a file name</comment>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The chart could not be saved.</source>
        <translation>Das Diagramm konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>This chart is out of date.</source>
        <translation>Dieses Diagramm ist nicht aktuell.</translation>
    </message>
    <message>
        <source>Try again once it has caught up with the scenario.</source>
        <translation>Versuchen Sie es erneut, sobald es dem Szenario entspricht.</translation>
    </message>
    <message>
        <source>Copy the Chart</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>Save the Chart as PNG…</source>
        <translation>Diagramm als PNG speichern…</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Save the Chart as PDF…</source>
        <translation>Diagramm als PDF speichern…</translation>
    </message>
    <message>
        <source>%1 / useful h</source>
        <translation>%1 / Nutzstunde</translation>
    </message>
    <message>
        <source>You are here: %1</source>
        <translation>Sie sind hier: %1</translation>
    </message>
    <message>
        <source>Average: %1</source>
        <translation>Mittel: %1</translation>
    </message>
    <message>
        <source>Bought: %1</source>
        <translation>Beschafft: %1</translation>
    </message>
    <message>
        <source>Peak: %1</source>
        <translation>Spitze: %1</translation>
    </message>
    <message>
        <source>Demand is at least</source>
        <translation>Bedarf mindestens</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Beschafft</translation>
    </message>
    <message>
        <source>For %1 of the time</source>
        <translation>In %1 der Zeit</translation>
    </message>
    <message>
        <source>GPUs by share of the time. %1 buys no capacity</source>
        <translation>GPUs nach Zeitanteil. %1 beschafft keine Kapazität</translation>
    </message>
    <message>
        <source>Its own GPUs by share of the time, in month %1. It runs %2 of the work</source>
        <translation>GPUs der Option nach Zeitanteil, in Monat %1. Sie übernimmt %2 der Arbeit</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>Nicht möglich</translation>
    </message>
    <message>
        <source>At %1 and %2</source>
        <translation>Bei %1 und %2</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Sie sind hier</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s): %1</source>
        <translation>
            <numerusform>%n Jahr: %1</numerusform>
            <numerusform>%n Jahre: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a number’s name and its value</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your job: %1</source>
        <translation>Ihr Job: %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>Best: every %1</source>
        <translation>Optimal: alle %1</translation>
    </message>
    <message>
        <source>A saving</source>
        <translation>Ersparnis</translation>
    </message>
    <message>
        <source>A loss</source>
        <translation>Verlust</translation>
    </message>
    <message numerus="yes">
        <source>P10, P50 and P90 after %n month(s)</source>
        <translation>
            <numerusform>P10, P50 und P90 nach %n Monat</numerusform>
            <numerusform>P10, P50 und P90 nach %n Monaten</numerusform>
        </translation>
    </message>
    <message>
        <source>On average</source>
        <translation>Im Mittel</translation>
    </message>
    <message>
        <source>Bad case (P90)</source>
        <translation>Ungünstiger Fall (P90)</translation>
    </message>
    <message>
        <source>Today, on average</source>
        <translation>Heute, im Mittel</translation>
    </message>
    <message>
        <source>Today, bad case</source>
        <translation>Heute, ungünstiger Fall</translation>
    </message>
    <message>
        <source>As sized: %1</source>
        <translation>Wie dimensioniert: %1</translation>
    </message>
    <message>
        <source>Signing for %1</source>
        <translation>Abschluss über %1</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>Schnittpunkt</translation>
    </message>
    <message>
        <source>Credits expire</source>
        <translation>Guthaben verfällt</translation>
    </message>
    <message>
        <source>Term ends</source>
        <translation>Laufzeit endet</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Optimal: %1</translation>
    </message>
    <message>
        <source>Signed in %1</source>
        <translation>Abschluss im %1</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>From %1, %2</source>
        <comment>a day, and a time</comment>
        <translation>Ab %1, %2</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Check against the catalog</source>
        <translation>Mit dem Katalog abgleichen</translation>
    </message>
    <message>
        <source>Apply the ticked values</source>
        <translation>Markierte Werte übernehmen</translation>
    </message>
    <message>
        <source>These values differ from the catalog’s. Nothing else is changed.</source>
        <translation>Diese Werte weichen vom Katalog ab. Sonst wird nichts geändert.</translation>
    </message>
    <message>
        <source>%1 · %2: from %3 to %4</source>
        <translation>%1 · %2: von %3 auf %4</translation>
    </message>
    <message>
        <source>You typed this value yourself. The catalog’s: %1</source>
        <translation>Diesen Wert haben Sie selbst eingegeben. Im Katalog: %1</translation>
    </message>
    <message>
        <source>Values from the catalog</source>
        <translation>Werte aus dem Katalog</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Es hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>There is nothing to check.</source>
        <translation>Es gibt nichts abzugleichen.</translation>
    </message>
    <message>
        <source>Options with a row in the catalog: %1 of %2.</source>
        <translation>Optionen mit einer Zeile im Katalog: %1 von %2.</translation>
    </message>
    <message>
        <source>The prices cannot be compared.</source>
        <translation>Die Preise lassen sich nicht vergleichen.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>Rackoner scenarios (*.rackoner)</source>
        <translation>Rackoner-Szenarien (*.rackoner)</translation>
    </message>
    <message>
        <source>Scenarios and board reports (*.rackoner *.pdf)</source>
        <translation>Szenarien und Vorstandsberichte (*.rackoner *.pdf)</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Run this on a login node. It lists every job of the last 90 days, with no user’s or job’s name.</source>
        <translation>Führen Sie dies auf einem Login-Knoten aus. Es listet alle Jobs der letzten 90 Tage auf, ohne Benutzer- oder Jobnamen.</translation>
    </message>
    <message>
        <source>Cloud bills</source>
        <translation>Cloud-Rechnungen</translation>
    </message>
    <message>
        <source>Any table</source>
        <translation>Beliebige Tabelle</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Monitoring</translation>
    </message>
    <message>
        <source>A Prometheus range query of DCGM_FI_DEV_GPU_UTIL, a Grafana CSV, or the log of this command. They show when GPUs were busy, which is less than when they were held.</source>
        <translation>Eine Prometheus-Bereichsabfrage von DCGM_FI_DEV_GPU_UTIL, eine Grafana-CSV oder das Log dieses Befehls. Sie zeigen, wann GPUs aktiv waren, und das ist weniger als die Zeit, in der sie belegt waren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Such as H100</source>
        <translation>Zum Beispiel H100</translation>
    </message>
    <message>
        <source>0 if it is no GPU</source>
        <translation>0, wenn es keine GPU ist</translation>
    </message>
    <message>
        <source>As bills name it</source>
        <translation>Wie in Rechnungen genannt</translation>
    </message>
    <message>
        <source>GPUs in one instance</source>
        <translation>GPUs je Instanz</translation>
    </message>
    <message>
        <source>Name the instance type and its GPU.</source>
        <translation>Nennen Sie den Instanztyp und seine GPU.</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>Instanztypen</translation>
    </message>
    <message>
        <source>Add a type…</source>
        <translation>Typ hinzufügen…</translation>
    </message>
    <message>
        <source>A bill’s hours are multiplied by these. A type of your own comes before a built-in one of that name.</source>
        <translation>Die Stunden einer Rechnung werden hiermit multipliziert. Ein eigener Typ hat Vorrang vor einem mitgelieferten gleichen Namens.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Import prices</source>
        <translation>Preise importieren</translation>
    </message>
    <message>
        <source>Add to the catalog</source>
        <translation>In den Katalog aufnehmen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Add the outliers too, marked as such</source>
        <translation>Auch Ausreißer aufnehmen und als solche markieren</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Checkliste</translation>
    </message>
    <message>
        <source>Note on “%1”</source>
        <translation>Notiz zu „%1“</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Data and people</source>
        <translation>Daten und Personal</translation>
    </message>
    <message>
        <source>All or training</source>
        <translation>Alles oder Training</translation>
    </message>
    <message>
        <source>The fabric estimate</source>
        <translation>Die Fabric-Schätzung</translation>
    </message>
    <message>
        <source>The offer</source>
        <translation>Das Angebot</translation>
    </message>
    <message>
        <source>Price and term</source>
        <translation>Preis und Laufzeit</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Owning</source>
        <translation>Eigentum</translation>
    </message>
    <message>
        <source>Running costs</source>
        <translation>Laufende Kosten</translation>
    </message>
    <message>
        <source>Moving there</source>
        <translation>Umzug dorthin</translation>
    </message>
    <message>
        <source>Signing later, and syncing weights</source>
        <translation>Späterer Abschluss und Gewichtsabgleich</translation>
    </message>
    <message>
        <source>Migration plan: time</source>
        <translation>Migrationsplan: Zeit</translation>
    </message>
    <message>
        <source>Migration plan: data</source>
        <translation>Migrationsplan: Daten</translation>
    </message>
    <message>
        <source>Migration plan: people and tools</source>
        <translation>Migrationsplan: Personal und Werkzeuge</translation>
    </message>
    <message>
        <source>Compliance, region and hardware</source>
        <translation>Compliance, Region und Hardware</translation>
    </message>
    <message>
        <source>Fees and tiers</source>
        <translation>Gebühren und Staffeln</translation>
    </message>
    <message>
        <source>Reviews and overflow data</source>
        <translation>Überprüfungen und Überlaufdaten</translation>
    </message>
    <message>
        <source>Power and fabric</source>
        <translation>Strom und Fabric</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Zuverlässigkeit</translation>
    </message>
    <message>
        <source>For files and commands</source>
        <translation>Für Dateien und Befehle</translation>
    </message>
    <message>
        <source>The work</source>
        <translation>Die Arbeit</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>What it requires</source>
        <translation>Was sie erfordert</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>Das Szenario</translation>
    </message>
    <message>
        <source>Inflation and turnover</source>
        <translation>Inflation und Fluktuation</translation>
    </message>
    <message>
        <source>As the vendor gave it, in the unit that it is quoted per, before any discount.</source>
        <translation>Wie vom Anbieter genannt, in der Einheit des Angebots, vor Rabatt.</translation>
    </message>
    <message>
        <source>Board paper</source>
        <translation>Vorstandsvorlage</translation>
    </message>
    <message>
        <source>From the author</source>
        <translation>Anmerkung zur Vorlage</translation>
    </message>
    <message>
        <source>The logo cannot be read as a picture: %1.</source>
        <translation>Das Logo ist nicht als Bild lesbar: %1.</translation>
    </message>
    <message>
        <source>The pages cannot be printed.</source>
        <translation>Die Seiten können nicht gedruckt werden.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed, since the report has only %n page(s).</source>
        <translation>
            <numerusform>Es wurde nichts gedruckt, da der Bericht nur %n Seite hat.</numerusform>
            <numerusform>Es wurde nichts gedruckt, da der Bericht nur %n Seiten hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Cost stack</source>
        <translation>Kostenstruktur</translation>
    </message>
    <message>
        <source>Size and checkpoints</source>
        <translation>Größe und Checkpoints</translation>
    </message>
    <message>
        <source>Copy the Table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Their unit, if the list does not say.</source>
        <translation>Ihre Einheit, falls die Liste sie nicht nennt.</translation>
    </message>
    <message>
        <source>The language of the output. Without it, English.</source>
        <translation>Die Sprache der Ausgabe. Ohne diese Angabe Englisch.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>a cost of moving</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Unknown</source>
        <comment>how predictable demand is</comment>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%1 has a migration plan and %2 has none, so the move to %2 may look cheaper than it is.</source>
        <translation>%1 hat einen Migrationsplan, %2 nicht. Der Umzug ohne Plan kann daher günstiger wirken, als er ist.</translation>
    </message>
    <message>
        <source>No number has a range, so every future is the plan itself.</source>
        <translation>Keine Zahl hat eine Spanne, daher entsprechen alle Verläufe dem Plan.</translation>
    </message>
    <message>
        <source>In a what-if: %1</source>
        <translation>In einer Variante: %1</translation>
    </message>
    <message>
        <source>A saving of %1 to %2</source>
        <translation>Ersparnis von %1 bis %2</translation>
    </message>
    <message>
        <source>Share of the futures</source>
        <translation>Anteil der Verläufe</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A report in Japanese needs a Japanese font, such as Noto Sans CJK. Install one first.</source>
        <translation>Ein Bericht auf Japanisch braucht eine japanische Schrift, etwa Noto Sans CJK. Installieren Sie zuerst eine.</translation>
    </message>
    <message>
        <source>This is a machine translation. The English report is the reference.</source>
        <translation>Dies ist eine maschinelle Übersetzung. Maßgeblich ist der englische Bericht.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>A value that you typed cannot be used. Mend it, or press Escape in its box, and save again.</source>
        <translation>Ein eingegebener Wert ist nicht verwendbar. Korrigieren Sie ihn, oder drücken Sie in seinem Feld Esc, und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>Nearest change: with the formula’s curve at %1 utilization, %2 wins.</source>
        <translation>Nächster Wechsel: Mit der Kurve der Formel gewinnt bei %1 Auslastung %2.</translation>
    </message>
    <message>
        <source>Suggested for your team</source>
        <translation>Vorschlag für Ihr Team</translation>
    </message>
    <message>
        <source>Prices with no date got that of the file.</source>
        <translation>Preise ohne Datum haben das der Datei erhalten.</translation>
    </message>
    <message>
        <source>“%1” is no date. Write it like 2026-05-17.</source>
        <translation>„%1“ ist kein Datum. Schreiben Sie es wie 2026-05-17.</translation>
    </message>
    <message>
        <source>Each does the same useful work, sized afresh. Lost hours that fit into idle capacity cost nothing more. Checkpointless training is offered only on AWS’s SageMaker HyperPod. Its overhead and memory, and TorchPass’s licence, are assumed.</source>
        <translation>Jede leistet dieselbe Nutzarbeit und ist neu dimensioniert. Verlorene Stunden, die in ungenutzte Kapazität passen, kosten nichts zusätzlich. Training ohne Checkpoints gibt es nur bei SageMaker HyperPod von AWS. Dessen Overhead und Speicherbedarf sowie die Lizenz von TorchPass sind angenommen.</translation>
    </message>
    <message>
        <source>today has a space before or after “%1”. Remove it.</source>
        <translation>today hat ein Leerzeichen vor oder nach „%1“. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>The GPUs are %1 of that.</source>
        <translation>Davon entfallen %1 auf die GPUs.</translation>
    </message>
    <message>
        <source>The price is a list price or an estimate, and not yet a quote.</source>
        <translation>Der Preis ist ein Listenpreis oder eine Schätzung und noch kein Angebot.</translation>
    </message>
    <message>
        <source>That is a list price or an estimate.</source>
        <translation>Das ist ein Listenpreis oder eine Schätzung.</translation>
    </message>
    <message>
        <source>What it counts on</source>
        <translation>Voraussetzungen</translation>
    </message>
    <message>
        <source>Within the noise: no clear trend</source>
        <translation>Im Rauschen: kein klarer Trend</translation>
    </message>
    <message numerus="yes">
        <source>By its term, the hardware is %n month(s) old, which sets its resale value.</source>
        <translation>
            <numerusform>Nach ihrer Laufzeit ist die Hardware %n Monat alt. Das bestimmt ihren Wiederverkaufswert.</numerusform>
            <numerusform>Nach ihrer Laufzeit ist die Hardware %n Monate alt. Das bestimmt ihren Wiederverkaufswert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The decision matrix also leans to bare metal, but would lease it.</source>
        <translation>Auch die Entscheidungsmatrix spricht für Bare Metal, allerdings zur Miete.</translation>
    </message>
    <message>
        <source>%1 a node-hour</source>
        <translation>%1 je Knotenstunde</translation>
    </message>
    <message>
        <source>%1 a node-month</source>
        <translation>%1 je Knotenmonat</translation>
    </message>
    <message>
        <source>With %1 at work, a pool of %2 (%3) has a spare ready for %4 of failures.</source>
        <translation>Mit %1 im Einsatz hält ein Pool von %2 (%3) für %4 der Ausfälle eine Reserve bereit.</translation>
    </message>
    <message>
        <source>On average, %1 failures are under repair at once.</source>
        <translation>Im Mittel werden %1 Ausfälle gleichzeitig repariert.</translation>
    </message>
    <message>
        <source>The hardware wears by %1 a month</source>
        <translation>Wertverlust: %1 im Monat</translation>
    </message>
    <message>
        <source>If planning starts only today, the signature comes in %1, which costs %2 more.</source>
        <translation>Beginnt die Planung erst heute, fällt der Abschluss in den %1, was %2 mehr kostet.</translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), compliance at “%1” costs %2 more than at “%3”.</source>
        <translation>
            <numerusform>Über %n Monat kostet die Compliance-Stufe „%1“ %2 mehr als „%3“.</numerusform>
            <numerusform>Über %n Monate kostet die Compliance-Stufe „%1“ %2 mehr als „%3“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), compliance at “%1” costs %2 more than at “%3”, and %4 more than none.</source>
        <translation>
            <numerusform>Über %n Monat kostet die Compliance-Stufe „%1“ %2 mehr als „%3“ und %4 mehr als ohne Vorgaben.</numerusform>
            <numerusform>Über %n Monate kostet die Compliance-Stufe „%1“ %2 mehr als „%3“ und %4 mehr als ohne Vorgaben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Staying put includes buying today’s GPUs again after %n month(s), for %1.</source>
        <translation>
            <numerusform>Der Status quo enthält den erneuten Kauf der heutigen GPUs nach %n Monat, für %1.</numerusform>
            <numerusform>Der Status quo enthält den erneuten Kauf der heutigen GPUs nach %n Monaten, für %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under the stress “%1”, work would land on %2, which is excluded.</source>
        <translation>Im Stresstest „%1“ fiele Arbeit an die ausgeschlossene Option %2.</translation>
    </message>
    <message>
        <source>Our %1s</source>
        <comment>a GPU model</comment>
        <translation>Unsere %1</translation>
    </message>
    <message>
        <source>For a report: do not attach the inputs that it prints.</source>
        <translation>Für einen Bericht: die abgedruckten Eingaben nicht anhängen.</translation>
    </message>
    <message>
        <source>For a report: attach the whole scenario file, with pins and notes.</source>
        <translation>Für einen Bericht: die ganze Szenariodatei anhängen, mit Varianten und Notizen.</translation>
    </message>
    <message>
        <source>For a workbook: include your notes, and your reasons for ruling options out.</source>
        <translation>Für eine Arbeitsmappe: Ihre Notizen und Ihre Gründe für verworfene Optionen aufnehmen.</translation>
    </message>
    <message>
        <source>Write a PDF for a vendor or a landlord: what you need, with no prices.</source>
        <translation>Ein PDF für einen Anbieter oder Vermieter schreiben: Ihr Bedarf, ohne Preise.</translation>
    </message>
    <message>
        <source>For outsiders: options to describe and prices to show, such as own,lease.price_per_gpu_hour.</source>
        <translation>Für Außenstehende: zu beschreibende Optionen und zu zeigende Preise, etwa own,lease.price_per_gpu_hour.</translation>
    </message>
    <message>
        <source>The copy for outsiders is a PDF, so its name must end in .pdf.</source>
        <translation>Die Fassung für Außenstehende ist ein PDF, ihr Name muss also auf .pdf enden.</translation>
    </message>
    <message>
        <source>--show needs --for-outsiders.</source>
        <translation>--show setzt --for-outsiders voraus.</translation>
    </message>
    <message>
        <source>--attach-whole and --no-attachment contradict each other.</source>
        <translation>--attach-whole und --no-attachment widersprechen sich.</translation>
    </message>
    <message>
        <source>--%1 is for another kind of export, and changes nothing here.</source>
        <translation>--%1 gilt für eine andere Art von Export und ändert hier nichts.</translation>
    </message>
    <message>
        <source>“%1” is no price of that option. Its prices are: %2.</source>
        <translation>„%1“ ist kein Preis dieser Option. Ihre Preise sind: %2.</translation>
    </message>
    <message>
        <source>The file to write, whose suffix says what. An earlier export is replaced.</source>
        <translation>Die zu schreibende Datei, deren Endung die Art bestimmt. Ein früherer Export wird ersetzt.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Whoever gets this file also gets:</source>
        <translation>Wer diese Datei erhält, erhält auch:</translation>
    </message>
    <message>
        <source>The scenario that takes the demand. It changes only if --output names it too.</source>
        <translation>Das Szenario, das den Bedarf übernimmt. Es ändert sich nur, wenn auch --output es nennt.</translation>
    </message>
    <message>
        <source>The file to write. A scenario that is there is first kept in the library.</source>
        <translation>Die zu schreibende Datei. Ein dort vorhandenes Szenario wird zuvor in der Bibliothek gesichert.</translation>
    </message>
    <message>
        <source>Also replace an input, or a file that is neither a scenario nor such an export.</source>
        <translation>Auch eine Eingabedatei ersetzen oder eine Datei, die weder ein Szenario noch ein solcher Export ist.</translation>
    </message>
    <message>
        <source>This is one of the command’s inputs, and is left as it is. Choose another name, or add --force.</source>
        <translation>Dies ist eine Eingabedatei des Befehls und bleibt unverändert. Wählen Sie einen anderen Namen oder ergänzen Sie --force.</translation>
    </message>
    <message>
        <source>This file is left as it is: it is no earlier output of this kind, or another program has changed it. Choose another name, or add --force.</source>
        <translation>Diese Datei bleibt unverändert: Sie ist keine frühere Ausgabe dieser Art, oder ein anderes Programm hat sie geändert. Wählen Sie einen anderen Namen oder ergänzen Sie --force.</translation>
    </message>
    <message>
        <source>The scenario that was here is kept in the library. To get it back, open the window and choose File, Library.</source>
        <translation>Das bisherige Szenario ist in der Bibliothek gesichert. Um es zurückzuholen, öffnen Sie das Fenster und wählen Sie Datei, Bibliothek.</translation>
    </message>
    <message>
        <source>The library cannot be used, so the scenario that was here is kept as %1.</source>
        <translation>Die Bibliothek ist nicht nutzbar, daher ist das bisherige Szenario als %1 gesichert.</translation>
    </message>
    <message>
        <source>The measured demand of %1</source>
        <translation>Der gemessene Bedarf von %1</translation>
    </message>
    <message>
        <source>GPUs in use by share of the time, from the busiest hour to the quietest. Source: %1</source>
        <translation>Genutzte GPUs nach Zeitanteil, von der stärksten bis zur ruhigsten Stunde. Quelle: %1</translation>
    </message>
    <message>
        <source>What we need</source>
        <translation>Unser Bedarf</translation>
    </message>
    <message>
        <source>Our work takes %1 on average and %2 at peak.</source>
        <translation>Unsere Arbeit braucht im Mittel %1 und in der Spitze %2.</translation>
    </message>
    <message>
        <source>The GPUs that these figures count are of the model %1.</source>
        <translation>Die Zahlen beziehen sich auf GPUs des Modells %1.</translation>
    </message>
    <message>
        <source>All work</source>
        <translation>Gesamte Arbeit</translation>
    </message>
    <message>
        <source>Planned from</source>
        <translation>Geplant ab</translation>
    </message>
    <message>
        <source>Planned for</source>
        <translation>Geplant für</translation>
    </message>
    <message>
        <source>GPUs at peak</source>
        <translation>GPUs in der Spitze</translation>
    </message>
    <message>
        <source>First order</source>
        <translation>Erste Bestellung</translation>
    </message>
    <message>
        <source>Power for the servers</source>
        <translation>Leistung der Server</translation>
    </message>
    <message>
        <source>Power with cooling</source>
        <translation>Leistung mit Kühlung</translation>
    </message>
    <message>
        <source>Our GPU requirements</source>
        <translation>Unser GPU-Bedarf</translation>
    </message>
    <message>
        <source>For suppliers</source>
        <translation>Für Lieferanten</translation>
    </message>
    <message>
        <source>These are planning figures, and neither an order nor an offer.</source>
        <translation>Dies sind Planzahlen, weder eine Bestellung noch ein Angebot.</translation>
    </message>
    <message>
        <source>What we are considering</source>
        <translation>Was wir erwägen</translation>
    </message>
    <message>
        <source>The note about the scenario: “%1”</source>
        <translation>Die Notiz zum Szenario: „%1“</translation>
    </message>
    <message>
        <source>Every input and range, with all prices and quotes</source>
        <translation>Jede Eingabe und Spanne, mit allen Preisen und Angeboten</translation>
    </message>
    <message>
        <source>The scenario’s own title: “%1”</source>
        <translation>Der eigene Titel des Szenarios: „%1“</translation>
    </message>
    <message>
        <source>Pinned what-ifs, with all their inputs: %1</source>
        <translation>Gemerkte Varianten, mit all ihren Eingaben: %1</translation>
    </message>
    <message>
        <source>Your own stresses: %1</source>
        <translation>Eigene Stresstests: %1</translation>
    </message>
    <message>
        <source>The checklist, with its notes</source>
        <translation>Die Checkliste mit ihren Notizen</translation>
    </message>
    <message>
        <source>Values that were entered earlier and do not count now</source>
        <translation>Früher eingegebene Werte, die jetzt nicht zählen</translation>
    </message>
    <message>
        <source>Keys that Rackoner does not use: %1</source>
        <translation>Schlüssel, die Rackoner nicht verwendet: %1</translation>
    </message>
    <message>
        <source>The reason is left out</source>
        <translation>Der Grund ist weggelassen</translation>
    </message>
    <message>
        <source>Your reasons for ruling out %1</source>
        <translation>Ihre Gründe, %1 zu verwerfen</translation>
    </message>
    <message>
        <source>Notes on where values came from: %1</source>
        <translation>Notizen zur Herkunft von Werten: %1</translation>
    </message>
    <message>
        <source>It is left as it is, since its scenario can be kept neither in the library nor beside it: %1.</source>
        <translation>Sie bleibt unverändert, da ihr Szenario weder in der Bibliothek noch daneben gesichert werden kann: %1.</translation>
    </message>
    <message>
        <source>Nothing was saved, since the temporary folder is full, or a limit on the size of files has been reached.</source>
        <translation>Nichts wurde gespeichert, da der temporäre Ordner voll oder eine Grenze für die Dateigröße erreicht ist.</translation>
    </message>
    <message numerus="yes">
        <source>%n more change(s) would apply to an option or a workload that is not here.</source>
        <translation>
            <numerusform>%n weitere Änderung gälte für eine Option oder einen Workload, der hier fehlt.</numerusform>
            <numerusform>%n weitere Änderungen gälten für eine Option oder einen Workload, der hier fehlt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sends its peaks to %2, which takes an on-demand or spot option. Change that overflow first.</source>
        <translation>%1 schickt seine Spitzen an %2, wofür eine On-Demand- oder Spot-Option nötig ist. Ändern Sie zuerst diesen Überlauf.</translation>
    </message>
    <message>
        <source>“%1” would mean %2. Write %3 or %4.</source>
        <translation>„%1“ hieße %2. Schreiben Sie %3 oder %4.</translation>
    </message>
    <message>
        <source>If you do mean %1, write it with the percent sign.</source>
        <translation>Wenn Sie wirklich %1 meinen, schreiben Sie es mit Prozentzeichen.</translation>
    </message>
    <message>
        <source>Nothing was saved, since this is a folder or a device, and not a file.</source>
        <translation>Nichts wurde gespeichert, da dies ein Ordner oder ein Gerät ist und keine Datei.</translation>
    </message>
    <message>
        <source>%1 is not a known key. It looks like %2, which would then be %3.</source>
        <translation>%1 ist kein bekannter Schlüssel. Er ähnelt %2, das dann %3 wäre.</translation>
    </message>
    <message>
        <source>%1 is not a known key. It looks like %2.</source>
        <translation>%1 ist kein bekannter Schlüssel. Er ähnelt %2.</translation>
    </message>
    <message>
        <source>This PDF has no scenario attached. A report has one only if it includes the assumptions, and printing it to a new PDF removes it.</source>
        <translation>Dieses PDF enthält kein Szenario. Ein Bericht hat nur dann eines, wenn er die Annahmen enthält, und das Drucken in ein neues PDF entfernt es.</translation>
    </message>
    <message>
        <source>%1 is %2, which means %3. If you mean %4, write %5.</source>
        <translation>%1 ist %2, also %3. Wenn Sie %4 meinen, schreiben Sie %5.</translation>
    </message>
    <message>
        <source>Correct the spelling. To keep such a key as a note of your own, put _ in front of it.</source>
        <translation>Korrigieren Sie die Schreibweise. Um einen solchen Schlüssel als eigene Notiz zu behalten, setzen Sie _ davor.</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>„%1“ ist bereits vorhanden.</translation>
    </message>
    <message>
        <source>Replacing it loses what it holds.</source>
        <translation>Beim Ersetzen geht der Inhalt verloren.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Covered by what is paid for</source>
        <translation>Durch bereits Bezahltes gedeckt</translation>
    </message>
    <message>
        <source>Exponent for whole jobs</source>
        <translation>Exponent für ganze Jobs</translation>
    </message>
    <message>
        <source>Fitted to replays of real clusters’ jobs</source>
        <translation>An nachgespielte Jobs echter Cluster angepasst</translation>
    </message>
    <message>
        <source>Sent out as whole jobs</source>
        <translation>Als ganze Jobs abgegeben</translation>
    </message>
    <message>
        <source>A job that starts elsewhere stays there when a GPU comes free</source>
        <translation>Ein Job, der anderswo startet, bleibt dort, auch wenn eine GPU frei wird</translation>
    </message>
    <message>
        <source>Enough GPUs for a job</source>
        <translation>Genug GPUs für einen Job</translation>
    </message>
    <message>
        <source>Idle hours, against the work’s</source>
        <translation>Leerlaufstunden, im Verhältnis zu denen der Arbeit</translation>
    </message>
    <message>
        <source>Share of the data that is stored there</source>
        <translation>Anteil der dort gespeicherten Daten</translation>
    </message>
    <message>
        <source>Share that has moved</source>
        <translation>Umgezogener Anteil</translation>
    </message>
    <message>
        <source>Speed against today, with spares</source>
        <translation>Geschwindigkeit gegenüber heute, mit Reserve</translation>
    </message>
    <message>
        <source>A goodput up to 2% below today’s buys no extra node</source>
        <translation>Für einen Goodput bis zu 2 % unter dem heutigen wird kein weiterer Knoten beschafft</translation>
    </message>
    <message>
        <source>Work that fits</source>
        <translation>Arbeit, die Platz findet</translation>
    </message>
    <message>
        <source>The part of the area under the demand curve that lies below the capacity</source>
        <translation>Der Teil der Fläche unter der Bedarfskurve, der unterhalb der Kapazität liegt</translation>
    </message>
    <message>
        <source>Average demand there</source>
        <translation>Durchschnittlicher Bedarf dort</translation>
    </message>
    <message>
        <source>Peak there</source>
        <translation>Spitze dort</translation>
    </message>
    <message>
        <source>GPUs needed at once</source>
        <translation>Gleichzeitig benötigte GPUs</translation>
    </message>
    <message>
        <source>Hardware, kept past its service life</source>
        <translation>Hardware, über ihre Nutzungsdauer hinaus behalten</translation>
    </message>
    <message>
        <source>Rent owed after the horizon</source>
        <translation>Nach dem Horizont geschuldete Miete</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>Already paid at this site</source>
        <translation>An diesem Standort bereits bezahlt</translation>
    </message>
    <message>
        <source>Monthly discount rate</source>
        <translation>Monatlicher Abzinsungssatz</translation>
    </message>
    <message>
        <source>Discount factor at the end of its life</source>
        <translation>Abzinsungsfaktor am Ende der Nutzungsdauer</translation>
    </message>
    <message>
        <source>Months of its life, discounted</source>
        <translation>Monate der Nutzungsdauer, abgezinst</translation>
    </message>
    <message>
        <source>A month of the hardware, at its price</source>
        <translation>Ein Monat der Hardware, zu ihrem Preis</translation>
    </message>
    <message>
        <source>Today’s GPU-hours, less what failures waste, are the useful work. Each option is charged for the hours that it needs for that work, given its speed and its reliability. Dedicated capacity comes in whole nodes, and is sized for the peak, or at its cheapest size where an overflow takes the peaks. A training job runs whole at one site, and every site in use pays its own fees. What is already paid for keeps running work until it ends, unless leaving it is cheaper or a requirement forces that.</source>
        <translation>Die heutigen GPU-Stunden abzüglich der Verluste durch Ausfälle sind die Nutzarbeit. Jeder Option werden die Stunden berechnet, die sie bei ihrer Geschwindigkeit und Zuverlässigkeit für diese Arbeit braucht. Dedizierte Kapazität gibt es in ganzen Knoten. Sie wird auf die Spitze ausgelegt oder, wenn ein Überlauf die Spitzen übernimmt, auf ihre günstigste Größe. Ein Trainingsjob läuft ganz an einem Standort, und jeder genutzte Standort zahlt seine eigenen Gebühren. Was schon bezahlt ist, arbeitet bis zu seinem Ende weiter, sofern der Ausstieg nicht günstiger ist oder eine Anforderung ihn erzwingt.</translation>
    </message>
    <message>
        <source>%1, during the overlap</source>
        <translation>%1, im Parallelbetrieb</translation>
    </message>
    <message>
        <source>%1, until cutover</source>
        <translation>%1, bis zur Umstellung</translation>
    </message>
    <message>
        <source>The parts’ own peaks add up to %1, but together they never passed %2. A scenario uses that joint peak only where all parts run together and keep their measured curves. Elsewhere it takes them to peak together.</source>
        <translation>Die eigenen Spitzen der Teile ergeben in Summe %1, zusammen lagen sie aber nie über %2. Ein Szenario nutzt diese gemeinsame Spitze nur, wo alle Teile zusammen laufen und ihre gemessenen Kurven behalten. Sonst nimmt es an, dass ihre Spitzen zusammenfallen.</translation>
    </message>
    <message>
        <source>How long today’s platform is still paid for the work that has moved.</source>
        <translation>Wie lange die heutige Plattform für die umgezogene Arbeit noch bezahlt wird.</translation>
    </message>
    <message>
        <source>Who makes the offer. Options with the same provider and region share one site, and pay its fees once.</source>
        <translation>Wer das Angebot macht. Optionen mit demselben Anbieter und derselben Region teilen sich einen Standort und zahlen dessen Gebühren nur einmal.</translation>
    </message>
    <message>
        <source>While most of the work runs here: the least share of its data that each other site in use stores too.</source>
        <translation>Solange die meiste Arbeit hier läuft: der Mindestanteil ihrer Daten, den jeder andere genutzte Standort ebenfalls speichert.</translation>
    </message>
    <message>
        <source>It must list as many time_shares as steps, and at most %1. The shares are above 0 and add up to 1. The steps lie between 0 and 1, and are not all 0.</source>
        <translation>Es müssen ebenso viele time_shares wie steps sein, höchstens %1. Die Anteile liegen über 0 und ergeben zusammen 1. Die Stufen liegen zwischen 0 und 1 und sind nicht alle 0.</translation>
    </message>
    <message>
        <source>It would send work to %1, which you have ruled out.</source>
        <translation>Die Option würde Arbeit an %1 abgeben, obwohl Sie diese Option verworfen haben.</translation>
    </message>
    <message>
        <source>It counts on %1 always having room, although its availability is only %2.</source>
        <translation>Die Option setzt voraus, dass %1 immer Platz hat, obwohl die Verfügbarkeit dort nur %2 beträgt.</translation>
    </message>
    <message numerus="yes">
        <source>It orders nothing more for the last %n month(s), since paying by the hour is cheaper then.</source>
        <translation>
            <numerusform>Für den letzten %n Monat wird nichts mehr bestellt, da stundenweises Bezahlen dann günstiger ist.</numerusform>
            <numerusform>Für die letzten %n Monate wird nichts mehr bestellt, da stundenweises Bezahlen dann günstiger ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan leaves %1 early, and still pays the remaining rent.</source>
        <translation>Der Plan gibt %1 vorzeitig auf und zahlt die restliche Miete weiter.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a name, and the option that it is of</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the largest of (%1)</source>
        <translation>der größte Wert von (%1)</translation>
    </message>
    <message>
        <source>the smallest of (%1)</source>
        <translation>der kleinste Wert von (%1)</translation>
    </message>
    <message>
        <source>%1 has ended, and is now up for renewal. If you have renewed it, enter its new end.</source>
        <translation>%1 ist abgelaufen und steht nun zur Verlängerung an. Falls Sie verlängert haben, geben Sie das neue Ende ein.</translation>
    </message>
    <message>
        <source>%1 has ended, and is no longer in use.</source>
        <translation>%1 ist abgelaufen und wird nicht mehr genutzt.</translation>
    </message>
    <message>
        <source>It has ended</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>All work would be over by then. Add the work that comes next first.</source>
        <translation>Bis dahin wäre alle Arbeit beendet. Fügen Sie zuerst die Arbeit hinzu, die danach kommt.</translation>
    </message>
    <message>
        <source>Its work is over</source>
        <translation>Die zugehörige Arbeit ist beendet</translation>
    </message>
    <message numerus="yes">
        <source>The first month can move forward by at most %n month(s) at a time.</source>
        <translation>
            <numerusform>Der erste Monat lässt sich um höchstens %n Monat auf einmal vorrücken.</numerusform>
            <numerusform>Der erste Monat lässt sich um höchstens %n Monate auf einmal vorrücken.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is over, and has been removed.</source>
        <translation>%1 ist beendet und wurde entfernt.</translation>
    </message>
    <message>
        <source>Fee for leaving %1</source>
        <translation>Ausstiegsgebühr für %1</translation>
    </message>
    <message>
        <source>%1 would not start within the horizon, so there is nothing to sign yet.</source>
        <translation>%1 würde nicht innerhalb des Horizonts beginnen, daher gibt es noch nichts zu unterschreiben.</translation>
    </message>
    <message>
        <source>Signed: %1 (%2)</source>
        <translation>Unterschrieben: %1 (%2)</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>Our A100s</source>
        <translation>Unsere A100</translation>
    </message>
    <message>
        <source>Quote A</source>
        <translation>Angebot A</translation>
    </message>
    <message>
        <source>Quote B</source>
        <translation>Angebot B</translation>
    </message>
    <message>
        <source>Quote C</source>
        <translation>Angebot C</translation>
    </message>
    <message>
        <source>Savings plan</source>
        <translation>Sparplan</translation>
    </message>
    <message>
        <source>That of another GPU model</source>
        <translation>Wert eines anderen GPU-Modells</translation>
    </message>
    <message>
        <source>That of another provider</source>
        <translation>Wert eines anderen Anbieters</translation>
    </message>
    <message>
        <source>From the catalog’s figure for this GPU model</source>
        <translation>Nach dem Katalogwert für dieses GPU-Modell</translation>
    </message>
    <message>
        <source>Training a model</source>
        <translation>Ein Modell trainieren</translation>
    </message>
    <message>
        <source>Serving a language model</source>
        <translation>Ein Sprachmodell betreiben</translation>
    </message>
    <message>
        <source>Making images</source>
        <translation>Bilder erzeugen</translation>
    </message>
    <message>
        <source>There are no published results for this kind of work on these GPU models. Enter your own benchmark.</source>
        <translation>Für diese Art von Arbeit gibt es auf diesen GPU-Modellen keine veröffentlichten Ergebnisse. Geben Sie Ihren eigenen Benchmark ein.</translation>
    </message>
    <message>
        <source>Ratios of MLPerf results, which are tuned best cases</source>
        <translation>Verhältnisse von MLPerf-Ergebnissen, also optimierten Bestwerten</translation>
    </message>
    <message>
        <source>Share delivered</source>
        <translation>Gelieferter Anteil</translation>
    </message>
    <message>
        <source>Nodes needed without campaigns</source>
        <translation>Benötigte Knoten ohne Kampagnen</translation>
    </message>
    <message>
        <source>Nodes in use today</source>
        <translation>Heute genutzte Knoten</translation>
    </message>
    <message>
        <source>As many as staying put needs</source>
        <translation>So viele, wie der Status quo braucht</translation>
    </message>
    <message>
        <source>Speed of %1 on this GPU model</source>
        <translation>Geschwindigkeit von %1 auf diesem GPU-Modell</translation>
    </message>
    <message>
        <source>As it was entered</source>
        <translation>Wie eingegeben</translation>
    </message>
    <message>
        <source>Demand against the average</source>
        <translation>Bedarf im Verhältnis zum Durchschnitt</translation>
    </message>
    <message>
        <source>Part of the month in which it runs</source>
        <translation>Teil des Monats, in dem sie läuft</translation>
    </message>
    <message>
        <source>Useful GPU-hours of %1, discounted like money</source>
        <translation>Nützliche GPU-Stunden von %1, wie Geld abgezinst</translation>
    </message>
    <message>
        <source>Extra costs</source>
        <translation>Zusatzkosten</translation>
    </message>
    <message>
        <source>Extra costs, paid once</source>
        <translation>Zusatzkosten, einmalig</translation>
    </message>
    <message>
        <source>Extra costs, each month</source>
        <translation>Zusatzkosten, monatlich</translation>
    </message>
    <message>
        <source>Extra share of rent and fees</source>
        <translation>Aufschlag auf Miete und Gebühren</translation>
    </message>
    <message>
        <source>Extra share of use</source>
        <translation>Aufschlag auf die Nutzung</translation>
    </message>
    <message>
        <source>Fee for leaving a contract</source>
        <translation>Gebühr für den Vertragsausstieg</translation>
    </message>
    <message>
        <source>Fee for leaving, left at the horizon</source>
        <translation>Ausstiegsgebühr, am Horizont noch offen</translation>
    </message>
    <message>
        <source>Months at full size</source>
        <translation>Monate in voller Größe</translation>
    </message>
    <message>
        <source>Each month counts by the share that is delivered</source>
        <translation>Jeder Monat zählt mit dem gelieferten Anteil</translation>
    </message>
    <message>
        <source>GPU-hours delivered</source>
        <translation>Gelieferte GPU-Stunden</translation>
    </message>
    <message>
        <source>Cost over the whole term</source>
        <translation>Kosten über die ganze Laufzeit</translation>
    </message>
    <message>
        <source>Effective price of %1</source>
        <translation>Effektiver Preis von %1</translation>
    </message>
    <message>
        <source>Present cost of %1 under %2</source>
        <translation>Barwert von %1 bei %2</translation>
    </message>
    <message>
        <source>Use by %1, discounted like money</source>
        <translation>Nutzung durch %1, wie Geld abgezinst</translation>
    </message>
    <message>
        <source>Use by all work</source>
        <translation>Nutzung durch alle Arbeit</translation>
    </message>
    <message>
        <source>GPUs and fees of %1</source>
        <translation>GPUs und Gebühren von %1</translation>
    </message>
    <message>
        <source>Storage on %1</source>
        <translation>Speicher bei %1</translation>
    </message>
    <message>
        <source>Egress from %1</source>
        <translation>Egress von %1</translation>
    </message>
    <message>
        <source>Credits of %1</source>
        <translation>Guthaben von %1</translation>
    </message>
    <message>
        <source>For all work</source>
        <translation>Für alle Arbeit</translation>
    </message>
    <message>
        <source>Bill for use, with support</source>
        <translation>Rechnung für Nutzung, mit Support</translation>
    </message>
    <message>
        <source>Rent and fees, with support</source>
        <translation>Miete und Gebühren, mit Support</translation>
    </message>
    <message>
        <source>Months billed, at the full rent</source>
        <translation>Berechnete Monate, zur vollen Miete</translation>
    </message>
    <message>
        <source>Each month counts by its share in the ramp and the price steps</source>
        <translation>Jeder Monat zählt mit seinem Anteil aus Hochlauf und Preisstufen</translation>
    </message>
    <message>
        <source>This counts only on an option that is in use today.</source>
        <translation>Das zählt nur bei einer Option, die heute genutzt wird.</translation>
    </message>
    <message>
        <source>Without a number of GPUs, today’s size is taken to be what the work needs.</source>
        <translation>Ohne GPU-Anzahl gilt als heutige Größe, was die Arbeit braucht.</translation>
    </message>
    <message>
        <source>Paid under the contract · %1</source>
        <translation>Laut Vertrag gezahlt · %1</translation>
    </message>
    <message>
        <source>Cost of leaving · %1</source>
        <translation>Kosten des Ausstiegs · %1</translation>
    </message>
    <message>
        <source>Billed for the first month</source>
        <translation>Für den ersten Monat berechnet</translation>
    </message>
    <message>
        <source>We use %1 on average, on %2.</source>
        <translation>Wir nutzen im Durchschnitt %1, bei %2.</translation>
    </message>
    <message>
        <source>The first month’s bills come to %1. With staff and what was paid earlier, a usual month costs %2.</source>
        <translation>Die Rechnungen des ersten Monats ergeben %1. Mit Personal und früher Gezahltem kostet ein üblicher Monat %2.</translation>
    </message>
    <message>
        <source>At least one month must have some demand.</source>
        <translation>Mindestens ein Monat muss Bedarf haben.</translation>
    </message>
    <message>
        <source>The GPU-hours used in a month, at the price paid. It scales all work but campaigns.</source>
        <translation>Die in einem Monat genutzten GPU-Stunden zum gezahlten Preis. Skaliert alle Arbeit außer Kampagnen.</translation>
    </message>
    <message>
        <source>Spend cannot be set while all work is campaigns, since it leaves those out.</source>
        <translation>Die Ausgaben lassen sich nicht einstellen, solange alle Arbeit aus Kampagnen besteht, denn diese zählen nicht dazu.</translation>
    </message>
    <message>
        <source>First month</source>
        <translation>Erster Monat</translation>
    </message>
    <message>
        <source>The calendar month in which the plan starts, such as 2027-03.</source>
        <translation>Der Kalendermonat, in dem der Plan beginnt, etwa 2027-03.</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>The options that the work runs on now.</source>
        <translation>Die Optionen, auf denen die Arbeit jetzt läuft.</translation>
    </message>
    <message>
        <source>Invoice total</source>
        <translation>Rechnungssumme</translation>
    </message>
    <message>
        <source>What your providers really bill in a month. It is only compared with the bill that Rackoner works out.</source>
        <translation>Was Ihre Anbieter in einem Monat wirklich berechnen. Es wird nur mit der Rechnung verglichen, die Rackoner ermittelt.</translation>
    </message>
    <message>
        <source>Not entered</source>
        <translation>Nicht eingegeben</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmalig</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>Jeden Monat</translation>
    </message>
    <message>
        <source>Share of the bill</source>
        <translation>Anteil der Rechnung</translation>
    </message>
    <message>
        <source>It can have at most %1 entries.</source>
        <translation>Höchstens %1 Einträge sind möglich.</translation>
    </message>
    <message>
        <source>Months count from 0, and must be whole numbers up to %1.</source>
        <translation>Monate zählen ab 0 und müssen ganze Zahlen bis %1 sein.</translation>
    </message>
    <message>
        <source>Each step must come later than the one before.</source>
        <translation>Jede Stufe muss später kommen als die vorige.</translation>
    </message>
    <message>
        <source>Each share must be from 0 to %1, which is %2%.</source>
        <translation>Jeder Anteil muss zwischen 0 und %1 liegen, also bis %2 %.</translation>
    </message>
    <message>
        <source>A ramp cannot fall. Each share is all that has been delivered by then.</source>
        <translation>Ein Hochlauf kann nicht sinken. Jeder Anteil ist alles, was bis dahin geliefert wurde.</translation>
    </message>
    <message>
        <source>A ramp must end with the whole order, at 100%.</source>
        <translation>Ein Hochlauf muss mit der ganzen Bestellung enden, bei 100 %.</translation>
    </message>
    <message>
        <source>A period needs a length, from %1 to %2 weeks.</source>
        <translation>Ein Zeitraum braucht eine Länge von %1 bis %2 Wochen.</translation>
    </message>
    <message>
        <source>Each period must start after the one before has ended.</source>
        <translation>Jeder Zeitraum muss beginnen, nachdem der vorige geendet hat.</translation>
    </message>
    <message>
        <source>Each month must be from 0 to %1 times the average.</source>
        <translation>Jeder Monat muss zwischen dem 0- und dem %1-Fachen des Durchschnitts liegen.</translation>
    </message>
    <message>
        <source>Each speed needs the name of a GPU model.</source>
        <translation>Jede Geschwindigkeit braucht den Namen eines GPU-Modells.</translation>
    </message>
    <message>
        <source>It names %1 twice.</source>
        <translation>%1 wird zweimal genannt.</translation>
    </message>
    <message>
        <source>The speed on %1 must be from %2 to %3, or 0 if the work cannot run there.</source>
        <translation>Die Geschwindigkeit auf %1 muss zwischen %2 und %3 liegen oder 0 sein, wenn die Arbeit dort nicht laufen kann.</translation>
    </message>
    <message>
        <source>Each extra cost needs a name.</source>
        <translation>Jede Zusatzkostenposition braucht einen Namen.</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>„%1“ muss eine Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>It must be written like this, with whole months: %1</source>
        <translation>Es muss so geschrieben sein, mit ganzen Monaten: %1</translation>
    </message>
    <message>
        <source>Write each step as its months and its share with a colon between, and put semicolons between steps.</source>
        <translation>Schreiben Sie jede Stufe als Monate und Anteil mit einem Doppelpunkt dazwischen, und trennen Sie Stufen mit Semikolons.</translation>
    </message>
    <message>
        <source>Write each period as the months until it starts and its weeks, with a colon between: 3: 6; 9: 6.</source>
        <translation>Schreiben Sie jeden Zeitraum als Monate bis zum Beginn und Wochen, mit einem Doppelpunkt dazwischen: 3: 6; 9: 6.</translation>
    </message>
    <message>
        <source>A month is empty. Write 0 if it has no demand.</source>
        <translation>Ein Monat ist leer. Schreiben Sie 0, wenn er keinen Bedarf hat.</translation>
    </message>
    <message>
        <source>Write each GPU model and its speed with a colon between: B200: 2.2; A100: 0.5.</source>
        <translation>Schreiben Sie jedes GPU-Modell und seine Geschwindigkeit mit einem Doppelpunkt dazwischen: B200: 2,2; A100: 0,5.</translation>
    </message>
    <message>
        <source>Write extra costs like this, where the 3 is a month: %1</source>
        <translation>Schreiben Sie Zusatzkosten so, wobei die 3 ein Monat ist: %1</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>GPU-Modell</translation>
    </message>
    <message>
        <source>A known model brings its memory, power and speed, unless you have typed those.</source>
        <translation>Ein bekanntes Modell bringt Speicher, Leistungsaufnahme und Geschwindigkeit mit, sofern Sie diese nicht eingegeben haben.</translation>
    </message>
    <message>
        <source>Number of GPUs</source>
        <translation>Anzahl der GPUs</translation>
    </message>
    <message>
        <source>As quoted or in use, in whole nodes. Leave it empty, and Rackoner finds the best size.</source>
        <translation>Wie angeboten oder genutzt, in ganzen Knoten. Bleibt das Feld leer, findet Rackoner die beste Größe.</translation>
    </message>
    <message>
        <source>Smallest order</source>
        <translation>Mindestbestellung</translation>
    </message>
    <message>
        <source>The fewest GPUs that the vendor sells in one order.</source>
        <translation>Die kleinste Zahl von GPUs, die der Anbieter in einer Bestellung verkauft.</translation>
    </message>
    <message>
        <source>One node</source>
        <translation>Ein Knoten</translation>
    </message>
    <message>
        <source>Is renewed</source>
        <translation>Wird erneuert</translation>
    </message>
    <message>
        <source>It is ordered again when its term ends. Switch this off for a block that is bought once.</source>
        <translation>Wird am Ende der Laufzeit erneut bestellt. Schalten Sie das für einen einmal gekauften Block aus.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Hochlauf</translation>
    </message>
    <message>
        <source>The share of the first order that has been delivered, and is billed, as the term goes on.</source>
        <translation>Der Anteil der ersten Bestellung, der im Lauf der Laufzeit geliefert ist und berechnet wird.</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Alles auf einmal</translation>
    </message>
    <message>
        <source>Price steps</source>
        <translation>Preisstufen</translation>
    </message>
    <message>
        <source>The share of the quoted price that is due in later months of a term.</source>
        <translation>Der Anteil des angebotenen Preises, der in späteren Monaten einer Laufzeit fällig ist.</translation>
    </message>
    <message>
        <source>Exit fee</source>
        <translation>Ausstiegsgebühr</translation>
    </message>
    <message>
        <source>The share of the remaining rent that leaving early costs. What was prepaid counts towards it.</source>
        <translation>Der Anteil der Restmiete, den ein vorzeitiger Ausstieg kostet. Vorausbezahltes wird angerechnet.</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Beginnt in</translation>
    </message>
    <message>
        <source>For something in use today that is signed, but not delivered yet. It then runs for its whole term.</source>
        <translation>Für etwas heute Genutztes, das unterschrieben, aber noch nicht geliefert ist. Es läuft dann die ganze Laufzeit.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Storage included</source>
        <translation>Speicher inklusive</translation>
    </message>
    <message>
        <source>Free in each month, before any price.</source>
        <translation>In jedem Monat kostenlos, vor jedem Preis.</translation>
    </message>
    <message>
        <source>Egress included</source>
        <translation>Egress inklusive</translation>
    </message>
    <message>
        <source>Free in each month, before any price or tier.</source>
        <translation>In jedem Monat kostenlos, vor jedem Preis und jeder Staffel.</translation>
    </message>
    <message>
        <source>Costs of your own, such as insurance, a university’s overhead or VAT that you cannot reclaim. A grant is a negative sum.</source>
        <translation>Eigene Kosten, etwa Versicherung, die Gemeinkosten einer Hochschule oder nicht abziehbare Umsatzsteuer. Ein Zuschuss ist ein negativer Betrag.</translation>
    </message>
    <message>
        <source>There are no numbers to paste. Copy a column or a row of GPUs by month first.</source>
        <translation>Es gibt keine Zahlen zum Einfügen. Kopieren Sie zuerst eine Spalte oder Zeile mit GPUs pro Monat.</translation>
    </message>
    <message>
        <source>There are several series of numbers. Copy only that of this workload, with or without its months.</source>
        <translation>Es gibt mehrere Zahlenreihen. Kopieren Sie nur die dieses Workloads, mit oder ohne Monate.</translation>
    </message>
    <message>
        <source>“%1” to “%2” are not months that follow each other. Write them like 2027-03, or copy only the numbers.</source>
        <translation>„%1“ bis „%2“ sind keine aufeinanderfolgenden Monate. Schreiben Sie sie wie 2027-03, oder kopieren Sie nur die Zahlen.</translation>
    </message>
    <message>
        <source>The table runs from “%1” to “%2”, but has to include the plan’s first month, %3.</source>
        <translation>Die Tabelle reicht von „%1“ bis „%2“, muss aber den ersten Monat des Plans enthalten, %3.</translation>
    </message>
    <message>
        <source>It must be the id of an option in double quotes, or a list of such ids.</source>
        <translation>Es muss die ID einer Option in doppelten Anführungszeichen oder eine Liste solcher IDs sein.</translation>
    </message>
    <message>
        <source>It must be a year and a month, such as &quot;2027-03&quot;.</source>
        <translation>Es müssen Jahr und Monat sein, etwa &quot;2027-03&quot;.</translation>
    </message>
    <message>
        <source>%1 can list at most %2 options.</source>
        <translation>%1 kann höchstens %2 Optionen nennen.</translation>
    </message>
    <message>
        <source>%1 lists “%2” twice. List each option once.</source>
        <translation>%1 nennt „%2“ zweimal. Nennen Sie jede Option einmal.</translation>
    </message>
    <message>
        <source>%1.runs_on is “%2”, but must be the id of an option.</source>
        <translation>%1.runs_on ist „%2“, muss aber die ID einer Option sein.</translation>
    </message>
    <message>
        <source>%1 is counted in the GPUs of %2, so its speed there cannot be 0.</source>
        <translation>%1 wird in den GPUs von %2 gezählt, daher kann die Geschwindigkeit dort nicht 0 sein.</translation>
    </message>
    <message>
        <source>%1 has %2 GPUs, but its smallest order is %3.</source>
        <translation>%1 hat %2 GPUs, aber die Mindestbestellung ist %3.</translation>
    </message>
    <message numerus="yes">
        <source>No work runs within the horizon of %n month(s). Look further ahead, or change the dates.</source>
        <translation>
            <numerusform>Im Horizont von %n Monat läuft keine Arbeit. Blicken Sie weiter voraus, oder ändern Sie die Termine.</numerusform>
            <numerusform>Im Horizont von %n Monaten läuft keine Arbeit. Blicken Sie weiter voraus, oder ändern Sie die Termine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counted in the GPUs of</source>
        <translation>Gezählt in den GPUs von</translation>
    </message>
    <message>
        <source>The option whose GPUs the average counts. The work stays the same whatever is in use.</source>
        <translation>Die Option, deren GPUs der Durchschnitt zählt. Die Arbeit bleibt gleich, was auch immer genutzt wird.</translation>
    </message>
    <message>
        <source>What is in use today</source>
        <translation>Was heute genutzt wird</translation>
    </message>
    <message>
        <source>Demand by month</source>
        <translation>Bedarf pro Monat</translation>
    </message>
    <message>
        <source>Growth in phases, or a table by month. After its end, the yearly growth goes on.</source>
        <translation>Wachstum in Phasen oder eine Tabelle pro Monat. Danach geht das jährliche Wachstum weiter.</translation>
    </message>
    <message>
        <source>By the growth rate</source>
        <translation>Nach der Wachstumsrate</translation>
    </message>
    <message>
        <source>Runs only in</source>
        <translation>Läuft nur in</translation>
    </message>
    <message>
        <source>For a campaign: when each run starts, and how many weeks it takes.</source>
        <translation>Für eine Kampagne: wann jeder Lauf beginnt und wie viele Wochen er dauert.</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Speed by GPU model</source>
        <translation>Geschwindigkeit nach GPU-Modell</translation>
    </message>
    <message>
        <source>For this work, a factor on the speed of each option with that GPU model, such as B200: 2.2; A100: 0. At 0 it cannot run there.</source>
        <translation>Für diese Arbeit ein Faktor auf die Geschwindigkeit jeder Option mit diesem GPU-Modell, etwa B200: 2,2; A100: 0. Bei 0 kann sie dort nicht laufen.</translation>
    </message>
    <message>
        <source>As the options say</source>
        <translation>Wie in den Optionen</translation>
    </message>
    <message>
        <source>today must name at least one option that is in use now.</source>
        <translation>today muss mindestens eine Option nennen, die jetzt genutzt wird.</translation>
    </message>
    <message>
        <source>No on-demand option can run %1. Each workload needs one, to price the work that finds no other place. Let one serve it, on a GPU model whose speed is above 0.</source>
        <translation>Keine On-Demand-Option kann %1 ausführen. Jeder Workload braucht eine, um Arbeit zu bepreisen, die sonst keinen Platz findet. Lassen Sie ihn von einer bedienen, auf einem GPU-Modell mit einer Geschwindigkeit über 0.</translation>
    </message>
    <message>
        <source>Today’s fleet</source>
        <translation>Heutige Flotte</translation>
    </message>
    <message>
        <source>The first month is earlier, and every date in the scenario has moved back with it.</source>
        <translation>Der erste Monat liegt früher, und jedes Datum im Szenario ist mit ihm zurückgerückt.</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) have passed: holdings and credits have run down, and the forecasts have moved on.</source>
        <translation>
            <numerusform>%n Monat ist vergangen: Restlaufzeiten und Guthaben sind gesunken, und die Prognosen sind vorgerückt.</numerusform>
            <numerusform>%n Monate sind vergangen: Restlaufzeiten und Guthaben sind gesunken, und die Prognosen sind vorgerückt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>A mixed fleet, with campaigns and three quotes</source>
        <translation>Eine gemischte Flotte, mit Kampagnen und drei Angeboten</translation>
    </message>
    <message>
        <source>%1 changes nothing there in a file of version 1, and is kept as %2.</source>
        <translation>%1 ändert dort in einer Datei der Version 1 nichts und wird als %2 behalten.</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>demand</comment>
        <translation>Gleichbleibend</translation>
    </message>
    <message numerus="yes">
        <source>%1 a month for %n month(s)</source>
        <translation>
            <numerusform>%1 pro Monat für %n Monat</numerusform>
            <numerusform>%1 pro Monat für %n Monate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By a table of %n month(s)</source>
        <translation>
            <numerusform>Nach einer Tabelle von %n Monat</numerusform>
            <numerusform>Nach einer Tabelle von %n Monaten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, then flat</source>
        <translation>%1, dann gleichbleibend</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, dann %2</translation>
    </message>
    <message>
        <source>Give up %1 by %2.</source>
        <translation>%1 bis %2 aufgeben.</translation>
    </message>
    <message>
        <source>Sell %1 in %2.</source>
        <translation>%1 im %2 verkaufen.</translation>
    </message>
    <message>
        <source>Leave %1 early, in %2.</source>
        <translation>%1 vorzeitig im %2 verlassen.</translation>
    </message>
    <message>
        <source>Renew %1 now.</source>
        <translation>%1 jetzt verlängern.</translation>
    </message>
    <message>
        <source>Keep %1, and replace it after %2.</source>
        <translation>%1 behalten und nach %2 ersetzen.</translation>
    </message>
    <message>
        <source>Keep %1, and renew it after %2.</source>
        <translation>%1 behalten und nach %2 verlängern.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>a length of time and a month</comment>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>Billed by</source>
        <translation>Berechnet von</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Nutzung</translation>
    </message>
    <message>
        <source>For GPUs</source>
        <translation>Für GPUs</translation>
    </message>
    <message>
        <source>Data and fees</source>
        <translation>Daten und Gebühren</translation>
    </message>
    <message>
        <source>All bills, before credits</source>
        <translation>Alle Rechnungen, vor Guthaben</translation>
    </message>
    <message>
        <source>This agrees with your invoices, to within %1.</source>
        <translation>Das stimmt bis auf %1 mit Ihren Rechnungen überein.</translation>
    </message>
    <message>
        <source>Your invoices are %1 lower, which is about what credits pay in that month.</source>
        <translation>Ihre Rechnungen sind %1 niedriger. Das ist etwa, was Guthaben in diesem Monat bezahlt.</translation>
    </message>
    <message>
        <source>Your invoices are %1 higher, which is about the month’s share of what was prepaid. If you pay all rent monthly, set “Prepaid” to 0.</source>
        <translation>Ihre Rechnungen sind %1 höher. Das ist etwa der Monatsanteil der Vorauszahlung. Wenn Sie die ganze Miete monatlich zahlen, setzen Sie „Vorausbezahlt“ auf 0.</translation>
    </message>
    <message>
        <source>Your invoices are %1 higher, which is about your own extra costs.</source>
        <translation>Ihre Rechnungen sind %1 höher. Das entspricht etwa Ihren eigenen Zusatzkosten.</translation>
    </message>
    <message>
        <source>Your invoices are %1 lower, which is about what housing and running your own hardware costs.</source>
        <translation>Ihre Rechnungen sind %1 niedriger. Das ist etwa, was Unterbringung und Betrieb Ihrer eigenen Hardware kosten.</translation>
    </message>
    <message>
        <source>Your invoices are %1 lower, and match the GPUs alone. If they include data and fees, check the assumed storage, egress and support.</source>
        <translation>Ihre Rechnungen sind %1 niedriger und entsprechen den GPUs allein. Falls sie Daten und Gebühren enthalten, prüfen Sie die Annahmen zu Speicher, Egress und Support.</translation>
    </message>
    <message>
        <source>Your invoices come to %1, which is %2 more than today’s bill as worked out here. A workload, a holding or a fee may be missing.</source>
        <translation>Ihre Rechnungen ergeben %1, also %2 mehr als die hier ermittelte heutige Rechnung. Vielleicht fehlt ein Workload, ein Bestand oder eine Gebühr.</translation>
    </message>
    <message>
        <source>Your invoices come to %1, which is %2 less than today’s bill as worked out here. Check the GPU counts, the discounts, and the assumed storage and support.</source>
        <translation>Ihre Rechnungen ergeben %1, also %2 weniger als die hier ermittelte heutige Rechnung. Prüfen Sie die GPU-Zahlen, die Rabatte und die Annahmen zu Speicher und Support.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>%1, a million tokens</source>
        <translation>%1, eine Million Token</translation>
    </message>
    <message>
        <source>Demand over the capacity of each contract. Hatched: paid by the hour</source>
        <translation>Bedarf über der Kapazität jedes Vertrags. Schraffiert: nach Stunden bezahlt</translation>
    </message>
    <message>
        <source>All GPUs are converted to the speed of %1. Hatched: paid by the hour</source>
        <translation>Alle GPUs sind auf die Geschwindigkeit von %1 umgerechnet. Schraffiert: nach Stunden bezahlt</translation>
    </message>
    <message>
        <source>None of the work that it serves can run on its GPU model.</source>
        <translation>Keine der Arbeiten, die sie bedient, kann auf ihrem GPU-Modell laufen.</translation>
    </message>
    <message>
        <source>%1, with no renewals</source>
        <translation>%1, ohne Verlängerungen</translation>
    </message>
    <message>
        <source>Renew only %1</source>
        <translation>Nur %1 verlängern</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Zahlung</translation>
    </message>
    <message>
        <source>Paid so far</source>
        <translation>Bisher gezahlt</translation>
    </message>
    <message>
        <source>Selling then brings</source>
        <translation>Verkauf bringt dann</translation>
    </message>
    <message>
        <source>Leaving then costs</source>
        <translation>Ausstieg kostet dann</translation>
    </message>
    <message>
        <source>At signature, %1</source>
        <translation>Bei Unterschrift, %1</translation>
    </message>
    <message>
        <source>End of %1</source>
        <translation>Ende %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 for %n month(s) come to %2 for each GPU-hour that is delivered.</source>
        <translation>
            <numerusform>%1 für %n Monat ergeben %2 je gelieferter GPU-Stunde.</numerusform>
            <numerusform>%1 für %n Monate ergeben %2 je gelieferter GPU-Stunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first purchase alone, less its resale at the end. Space, power, staff and idle hours come on top.</source>
        <translation>Nur der erste Kauf, abzüglich Wiederverkauf am Ende. Fläche, Strom, Personal und Leerlauf kommen hinzu.</translation>
    </message>
    <message>
        <source>The rent of the first order alone, not discounted. Leaving costs this on top of what has been paid, and what was prepaid is not returned.</source>
        <translation>Nur die Miete der ersten Bestellung, nicht abgezinst. Der Ausstieg kostet dies zusätzlich zum Gezahlten, und Vorausbezahltes wird nicht erstattet.</translation>
    </message>
    <message>
        <source>It leaves campaigns out</source>
        <translation>Kampagnen zählen nicht dazu</translation>
    </message>
    <message>
        <source>%1 at several prices</source>
        <translation>%1 zu mehreren Preisen</translation>
    </message>
    <message numerus="yes">
        <source>Staying put includes buying %1 again after %n month(s).</source>
        <translation>
            <numerusform>Der Status quo enthält den Neukauf von %1 nach %n Monat.</numerusform>
            <numerusform>Der Status quo enthält den Neukauf von %1 nach %n Monaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2s</source>
        <comment>a number of GPUs, and their model</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The plan leaves %1 early, and pays its exit fee.</source>
        <translation>Der Plan verlässt %1 vorzeitig und zahlt die Ausstiegsgebühr.</translation>
    </message>
    <message>
        <source>Keep today’s fleet, and renew each part as it ends</source>
        <translation>Die heutige Flotte behalten und jeden Teil bei Ablauf erneuern</translation>
    </message>
    <message>
        <source>Do not renew %2, and pay by the hour on %1</source>
        <translation>%2 nicht verlängern und bei %1 nach Stunden zahlen</translation>
    </message>
    <message>
        <source>Use %1 until it ends, and do not renew %2</source>
        <translation>%1 bis zum Ende nutzen und %2 nicht verlängern</translation>
    </message>
    <message>
        <source>Keep and renew %1, but not %2</source>
        <translation>%1 behalten und verlängern, %2 aber nicht</translation>
    </message>
    <message>
        <source>By the hour, with no end</source>
        <translation>Nach Stunden, ohne Ende</translation>
    </message>
    <message>
        <source>Ends in %1</source>
        <translation>Endet im %1</translation>
    </message>
    <message>
        <source>Average demand</source>
        <translation>Mittlerer Bedarf</translation>
    </message>
    <message>
        <source>Peak demand</source>
        <translation>Spitzenbedarf</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Credits expire after %1</source>
        <translation>Guthaben verfällt nach %1</translation>
    </message>
    <message>
        <source>Contract terms and extra costs</source>
        <translation>Vertragsbedingungen und Zusatzkosten</translation>
    </message>
    <message>
        <source>GPU models and dates</source>
        <translation>GPU-Modelle und Termine</translation>
    </message>
    <message>
        <source>Currency and invoices</source>
        <translation>Währung und Rechnungen</translation>
    </message>
    <message>
        <source>From this month of the term</source>
        <translation>Ab diesem Monat der Laufzeit</translation>
    </message>
    <message>
        <source>Delivered in all</source>
        <translation>Insgesamt geliefert</translation>
    </message>
    <message>
        <source>Share of the quoted price</source>
        <translation>Anteil des angebotenen Preises</translation>
    </message>
    <message>
        <source>Or, in place of the rows, the same change each year</source>
        <translation>Oder, statt der Zeilen, jedes Jahr dieselbe Änderung</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Gezahlt</translation>
    </message>
    <message>
        <source>Sum or share</source>
        <translation>Betrag oder Anteil</translation>
    </message>
    <message>
        <source>If once: months after signature</source>
        <translation>Falls einmalig: Monate nach Unterschrift</translation>
    </message>
    <message>
        <source>Only a sum that is paid once has a month.</source>
        <translation>Nur ein einmalig gezahlter Betrag hat einen Monat.</translation>
    </message>
    <message>
        <source>What we have</source>
        <translation>Was wir haben</translation>
    </message>
    <message>
        <source>The plan over time</source>
        <translation>Der Plan im Zeitverlauf</translation>
    </message>
    <message>
        <source>Write a scenario file from a template or from your answers, or list the templates.</source>
        <translation>Schreibt eine Szenariodatei aus einer Vorlage oder aus Ihren Antworten, oder listet die Vorlagen auf.</translation>
    </message>
    <message>
        <source>For “guided”. %1</source>
        <translation>Für „guided“. %1</translation>
    </message>
    <message>
        <source>--%1 is only for “new guided”. Change a template with --set.</source>
        <translation>--%1 gibt es nur für „new guided“. Eine Vorlage ändern Sie mit --set.</translation>
    </message>
    <message>
        <source>No mix beats the other plans any more, so there is none to sign.</source>
        <translation>Keine Kombination schlägt mehr die anderen Pläne, daher gibt es keine abzuschließen.</translation>
    </message>
    <message>
        <source>GPUs by the hour run short</source>
        <translation>GPUs nach Stunden werden knapp</translation>
    </message>
    <message>
        <source>20% above its price of 2026-08; second-hand</source>
        <translation>20&#xa0;% über dem Preis von 2026-08; aus zweiter Hand</translation>
    </message>
    <message>
        <source>85% of the lowest on-demand price then, as for the H100</source>
        <translation>85&#xa0;% des damals niedrigsten On-Demand-Preises, wie bei der H100</translation>
    </message>
    <message>
        <source>A cheaper cloud</source>
        <translation>Eine günstigere Cloud</translation>
    </message>
    <message>
        <source>As many as in a cloud</source>
        <translation>So viele wie in einer Cloud</translation>
    </message>
    <message>
        <source>Later reports; second-hand</source>
        <translation>Spätere Berichte; aus zweiter Hand</translation>
    </message>
    <message>
        <source>On demand, at list price</source>
        <translation>On-Demand zum Listenpreis</translation>
    </message>
    <message>
        <source>The seller’s page; second-hand</source>
        <translation>Die Seite des Anbieters; aus zweiter Hand</translation>
    </message>
    <message>
        <source>With the usual overrun of 50%</source>
        <translation>Mit der üblichen Überschreitung von 50&#xa0;%</translation>
    </message>
    <message>
        <source>Moving to another cloud, with the usual overrun of 50%</source>
        <translation>Umzug in eine andere Cloud, mit der üblichen Überschreitung von 50&#xa0;%</translation>
    </message>
    <message>
        <source>The average data centre, Uptime Institute; second-hand</source>
        <translation>Das durchschnittliche Rechenzentrum, Uptime Institute; aus zweiter Hand</translation>
    </message>
    <message>
        <source>Demand in the low future, against the forecast</source>
        <translation>Bedarf in der niedrigen Zukunft, gegenüber der Prognose</translation>
    </message>
    <message>
        <source>Demand in the high future, against the forecast</source>
        <translation>Bedarf in der hohen Zukunft, gegenüber der Prognose</translation>
    </message>
    <message>
        <source>Share by which demand has fallen short</source>
        <translation>Anteil, um den der Bedarf zurückgeblieben ist</translation>
    </message>
    <message>
        <source>Rent after the horizon for GPUs that are not needed</source>
        <translation>Miete nach dem Horizont für nicht benötigte GPUs</translation>
    </message>
    <message>
        <source>GPUs of the work that moves</source>
        <translation>GPUs der Arbeit, die umzieht</translation>
    </message>
    <message>
        <source>Present cost if demand is low</source>
        <translation>Barwert bei niedrigem Bedarf</translation>
    </message>
    <message>
        <source>Present cost if demand is high</source>
        <translation>Barwert bei hohem Bedarf</translation>
    </message>
    <message>
        <source>Expected cost of %1</source>
        <translation>Erwartete Kosten von %1</translation>
    </message>
    <message>
        <source>Three futures, each times its chance. In all of them the first orders are signed already</source>
        <translation>Drei Zukünfte, jede mal ihre Wahrscheinlichkeit. In allen sind die ersten Bestellungen schon abgeschlossen</translation>
    </message>
    <message>
        <source>Allowance for being locked in</source>
        <translation>Zuschlag für die Bindung</translation>
    </message>
    <message>
        <source>The verdict is the plan with the lowest expected cost among those that meet every requirement. That is the present cost, averaged over a low, the planned and a high demand. It is a close call if the runner-up costs at most 5% more and another plan wins in over a tenth of the simulated futures. Otherwise it is robust if it wins under every standard stress and in most of those futures, and sensitive if it does not. In stresses and simulated futures the first contract or purchase is already signed, and only later ones adapt.</source>
        <translation>Empfohlen wird unter den Plänen, die alle Anforderungen erfüllen, der mit den niedrigsten erwarteten Kosten. Das ist der Barwert, gemittelt über einen niedrigen, den geplanten und einen hohen Bedarf. Die Empfehlung ist knapp, wenn der zweitbeste Plan höchstens 5&#xa0;% mehr kostet und in über einem Zehntel der simulierten Zukünfte ein anderer Plan gewinnt. Sonst ist sie robust, wenn sie jeden Standard-Stresstest und die meisten dieser Zukünfte gewinnt, und andernfalls anfällig. In Stresstests und simulierten Zukünften ist der erste Vertrag oder Kauf bereits abgeschlossen, und nur spätere passen sich an.</translation>
    </message>
    <message>
        <source>Expected cost</source>
        <translation>Erwartete Kosten</translation>
    </message>
    <message>
        <source>“%1” across, and “%2” up. Hatching marks a close call, and dashed lines the rules of thumb.</source>
        <translation>„%1“ waagerecht, „%2“ senkrecht. Schraffur markiert ein knappes Ergebnis, gestrichelte Linien die Faustregeln.</translation>
    </message>
    <message>
        <source>Allowance for being locked in, as of the export</source>
        <translation>Zuschlag für die Bindung, Stand des Exports</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Your own mix</source>
        <translation>Eigener Mix</translation>
    </message>
    <message>
        <source>Options to use together, as one more plan in the ranking. Those that are paid by the hour take the peaks in this order, and holdings are renewed.</source>
        <translation>Optionen, die zusammen genutzt werden, als ein weiterer Plan in der Rangliste. Die nach Stunden bezahlten übernehmen die Spitzen in dieser Reihenfolge, und Bestände werden verlängert.</translation>
    </message>
    <message>
        <source>Uncertainty of the forecast</source>
        <translation>Unsicherheit der Prognose</translation>
    </message>
    <message>
        <source>How far demand could be off after a year, either way. Plans are ranked by what they cost on average over a low, the planned and a high future.</source>
        <translation>Wie weit der Bedarf nach einem Jahr abweichen kann, nach oben oder unten. Die Pläne werden danach geordnet, was sie im Mittel über eine niedrige, die geplante und eine hohe Zukunft kosten.</translation>
    </message>
    <message>
        <source>How long to wait before signing. Until then, today’s charges go on. Leave it empty, and Rackoner finds the best month that preparation and hiring allow.</source>
        <translation>Wie lange mit dem Abschluss gewartet wird. Bis dahin laufen die heutigen Kosten weiter. Bleibt es leer, findet Rackoner den besten Monat, den Vorbereitung und Einstellung erlauben.</translation>
    </message>
    <message>
        <source>Setup for each GPU</source>
        <translation>Einrichtung je GPU</translation>
    </message>
    <message>
        <source>On top of the setup cost, for each GPU that the work which moves takes on average today.</source>
        <translation>Zusätzlich zu den Einrichtungskosten, für jede GPU, die die umziehende Arbeit heute im Mittel belegt.</translation>
    </message>
    <message>
        <source>Quotes, approval and the contract, before signature. Unless the month is typed, no signature comes sooner than this allows.</source>
        <translation>Angebote, Freigabe und Vertrag, vor dem Abschluss. Ist der Monat nicht eingegeben, kommt kein Abschluss früher, als dies erlaubt.</translation>
    </message>
    <message>
        <source>From opening a post until the engineer starts. Unless the month is typed, no signature comes sooner than this allows.</source>
        <translation>Von der Ausschreibung, bis die Fachkraft anfängt. Ist der Monat nicht eingegeben, kommt kein Abschluss früher, als dies erlaubt.</translation>
    </message>
    <message>
        <source>mix lists “%1”, which is not the id of an option.</source>
        <translation>mix nennt „%1“, doch das ist nicht die ID einer Option.</translation>
    </message>
    <message>
        <source>Best mix</source>
        <translation>Beste Kombination</translation>
    </message>
    <message>
        <source>Your mix</source>
        <translation>Ihre Kombination</translation>
    </message>
    <message>
        <source>The catalog has no on-demand price for that provider and GPU model. “rackoner catalog list” shows what it has.</source>
        <translation>Der Katalog hat für diesen Anbieter und dieses GPU-Modell keinen On-Demand-Preis. „rackoner catalog list“ zeigt, was er enthält.</translation>
    </message>
    <message>
        <source>The catalog has these on-demand prices for %1: %2.</source>
        <translation>Der Katalog hat für %1 diese On-Demand-Preise: %2.</translation>
    </message>
    <message>
        <source>Who you rent from, as the catalog names it. AWS if left out.</source>
        <translation>Bei wem Sie mieten, wie der Katalog ihn nennt. Ohne Angabe AWS.</translation>
    </message>
    <message>
        <source>The GPU model. H100 if left out.</source>
        <translation>Das GPU-Modell. Ohne Angabe H100.</translation>
    </message>
    <message>
        <source>Or your average number of GPUs.</source>
        <translation>Oder Ihre mittlere Zahl an GPUs.</translation>
    </message>
    <message>
        <source>What you really pay for a GPU-hour on demand.</source>
        <translation>Was Sie für eine GPU-Stunde On-Demand wirklich zahlen.</translation>
    </message>
    <message>
        <source>The GPUs under a savings plan or a reservation.</source>
        <translation>Die GPUs unter einem Sparplan oder einer Reservierung.</translation>
    </message>
    <message>
        <source>The months that are left on it.</source>
        <translation>Die Monate, die davon übrig sind.</translation>
    </message>
    <message>
        <source>The credits that you have left.</source>
        <translation>Ihr restliches Guthaben.</translation>
    </message>
    <message>
        <source>The months until they expire.</source>
        <translation>Die Monate, bis es verfällt.</translation>
    </message>
    <message>
        <source>The GPUs that you own, if you rent none.</source>
        <translation>Die GPUs, die Sie besitzen, wenn Sie keine mieten.</translation>
    </message>
    <message>
        <source>Their age in months.</source>
        <translation>Ihr Alter in Monaten.</translation>
    </message>
    <message>
        <source>The model that would replace them.</source>
        <translation>Das Modell, das sie ersetzen würde.</translation>
    </message>
    <message>
        <source>How much of the time demand spends far from its average.</source>
        <translation>Wie viel der Zeit der Bedarf weit von seinem Mittel entfernt liegt.</translation>
    </message>
    <message>
        <source>How much demand grows in a year.</source>
        <translation>Wie stark der Bedarf in einem Jahr wächst.</translation>
    </message>
    <message>
        <source>How far demand could be off after a year.</source>
        <translation>Wie weit der Bedarf nach einem Jahr abweichen kann.</translation>
    </message>
    <message>
        <source>The kind of work: training or inference.</source>
        <translation>Die Art der Arbeit: training oder inference.</translation>
    </message>
    <message>
        <source>The isolation that the work needs: none, contract, single_tenant or own_premises.</source>
        <translation>Die Isolation, die die Arbeit braucht: none, contract, single_tenant oder own_premises.</translation>
    </message>
    <message>
        <source>Who you have to run GPUs: none, mlops or infrastructure.</source>
        <translation>Wen Sie für den Betrieb der GPUs haben: none, mlops oder infrastructure.</translation>
    </message>
    <message>
        <source>Whether you have a facility for hardware: true or false.</source>
        <translation>Ob Sie ein Rechenzentrum für Hardware haben: true oder false.</translation>
    </message>
    <message>
        <source>Give either the bill or the number of GPUs.</source>
        <translation>Geben Sie entweder die Rechnung oder die Zahl der GPUs an.</translation>
    </message>
    <message>
        <source>The catalog has no price for buying that GPU model.</source>
        <translation>Der Katalog hat keinen Kaufpreis für dieses GPU-Modell.</translation>
    </message>
    <message>
        <source>This is only for those who rent their GPUs.</source>
        <translation>Dies gilt nur, wenn Sie Ihre GPUs mieten.</translation>
    </message>
    <message>
        <source>This counts only together with %1.</source>
        <translation>Dies zählt nur zusammen mit %1.</translation>
    </message>
    <message>
        <source>The commitment alone costs about %1 a month, which is more than the bill. Give the average number of GPUs instead.</source>
        <translation>Das Commitment allein kostet etwa %1 im Monat, also mehr als die Rechnung. Geben Sie stattdessen die mittlere Zahl der GPUs an.</translation>
    </message>
    <message>
        <source>At a price of 0, a bill says nothing of the GPUs. Give their average number instead.</source>
        <translation>Bei einem Preis von 0 sagt eine Rechnung nichts über die GPUs. Geben Sie stattdessen deren mittlere Zahl an.</translation>
    </message>
    <message>
        <source>The rest of its service life, and at least a year</source>
        <translation>Der Rest der Nutzungsdauer, mindestens aber ein Jahr</translation>
    </message>
    <message>
        <source>Our commitment</source>
        <translation>Unser Commitment</translation>
    </message>
    <message>
        <source>4% off for two years and 7% for three, as one seller has it</source>
        <translation>4&#xa0;% Nachlass für zwei Jahre und 7&#xa0;% für drei, wie bei einem Anbieter</translation>
    </message>
    <message>
        <source>A small, irregular bill. Staying on demand wins: the smallest lease is a whole node, and a move to a cheaper cloud costs more than it saves in a year.</source>
        <translation>Eine kleine, unregelmäßige Rechnung. Der Verbleib bei On-Demand gewinnt: Das kleinste Leasing ist ein ganzer Knoten, und der Umzug in eine günstigere Cloud kostet mehr, als er in einem Jahr spart.</translation>
    </message>
    <message>
        <source>The guides say that bare metal pays above $50,000 a month. Here it does beat the hyperscaler, but spot capacity with a cheaper cloud behind it does better still: it needs no engineer, and no term while demand is so unsure.</source>
        <translation>Laut den Leitfäden lohnt sich Bare Metal oberhalb von 50.000&#xa0;$ im Monat. Hier schlägt es tatsächlich den Hyperscaler, doch Spot-Kapazität mit einer günstigeren Cloud dahinter schneidet noch besser ab: Sie braucht keine Fachkraft und keine Laufzeit, solange der Bedarf so unsicher ist.</translation>
    </message>
    <message>
        <source>Demand that is a quarter of its peak on average. Only a small base is worth a commitment, and the rest is best paid by the hour at a cheaper cloud. Moving all of it there costs little more.</source>
        <translation>Ein Bedarf, der im Mittel ein Viertel seiner Spitze beträgt. Nur für eine kleine Grundlast lohnt ein Commitment, den Rest zahlt man am besten nach Stunden in einer günstigeren Cloud. Alles dorthin zu verlegen kostet wenig mehr.</translation>
    </message>
    <message>
        <source>A latency limit of 10 ms excludes the clouds, which are assumed to be 25 ms away. Managed bare metal wins, and the verdict says what the limit costs. Enter your own measured latencies.</source>
        <translation>Eine Latenzgrenze von 10&#xa0;ms schließt die Clouds aus, für die 25&#xa0;ms angenommen werden. Managed Bare Metal gewinnt, und die Empfehlung sagt, was die Grenze kostet. Geben Sie Ihre eigenen gemessenen Latenzen ein.</translation>
    </message>
    <message>
        <source>Work must stay in the EU. A cheaper cloud in the EU wins, and the verdict says what it costs to exclude the US provider. A lease of newer GPUs is next, and wins if GPUs by the hour run short.</source>
        <translation>Die Arbeit muss in der EU bleiben. Eine günstigere Cloud in der EU gewinnt, und die Empfehlung sagt, was der Ausschluss des US-Anbieters kostet. Es folgt ein Leasing neuerer GPUs, das gewinnt, wenn GPUs nach Stunden knapp werden.</translation>
    </message>
    <message>
        <source>Work must run on your own premises, so owning is the only eligible option. The facility is there already, and costs no colocation rent. The verdict shows what the requirement costs.</source>
        <translation>Die Arbeit muss in Ihren eigenen Räumen laufen, daher ist der Kauf die einzige zulässige Option. Das Rechenzentrum ist schon da und kostet keine Colocation-Miete. Die Empfehlung zeigt, was die Anforderung kostet.</translation>
    </message>
    <message>
        <source>The guides favour managed bare metal at this size, and it wins here. Owning for four years is next, and wins if GPU prices rise. Replacing the hardware after two years costs more still.</source>
        <translation>Die Leitfäden bevorzugen bei dieser Größe Managed Bare Metal, und es gewinnt hier. Es folgt der Kauf für vier Jahre, der bei steigenden GPU-Preisen gewinnt. Die Hardware nach zwei Jahren zu ersetzen kostet noch mehr.</translation>
    </message>
    <message>
        <source>Steady demand with a peak of 512 GPUs, an infrastructure team and a facility: the case in which the guides say to own. Owning beats every lease of the same GPUs. A lease of newer ones is just ahead, if they are as fast as assumed.</source>
        <translation>Gleichmäßiger Bedarf mit einer Spitze von 512 GPUs, ein Infrastrukturteam und ein Rechenzentrum: der Fall, in dem die Leitfäden zum Kauf raten. Der Kauf schlägt jedes Leasing derselben GPUs. Ein Leasing neuerer GPUs liegt knapp vorn, wenn sie so schnell sind wie angenommen.</translation>
    </message>
    <message>
        <source>A reported move, from a GPU bill of $493,000 a month. A lease wins, and pays back within a year of today. That is later than the guides say, since it counts the planning, the staff and the months of paying for both.</source>
        <translation>Ein dokumentierter Umzug, ausgehend von einer GPU-Rechnung über 493.000&#xa0;$ im Monat. Ein Leasing gewinnt und amortisiert sich binnen eines Jahres ab heute. Das ist später als in den Leitfäden, da Planung, Personal und die Monate mit doppelten Kosten mitzählen.</translation>
    </message>
    <message>
        <source>Steady training beside bursty inference. The best plan leases for the training, and leaves the inference in the cloud. It saves less than the 30% to 45% of the guides, because today’s cloud is already a cheap one.</source>
        <translation>Gleichmäßiges Training neben schwankender Inferenz. Der beste Plan least für das Training und lässt die Inferenz in der Cloud. Er spart weniger als die 30&#xa0;% bis 45&#xa0;% der Leitfäden, weil die heutige Cloud bereits günstig ist.</translation>
    </message>
    <message>
        <source>Training on H100s, partly under a savings plan, growing inference on L40Ss, old A100s, and two campaigns. All three quotes beat staying put, and the B200 lease is ahead. The speeds and the L40S price are assumed: see the Fleet page.</source>
        <translation>Training auf H100, teils unter einem Sparplan, wachsende Inferenz auf L40S, alte A100 und zwei Kampagnen. Alle drei Angebote schlagen den Status quo, und das B200-Leasing liegt vorn. Die Geschwindigkeiten und der L40S-Preis sind angenommen: siehe die Seite Flotte.</translation>
    </message>
    <message>
        <source>Jobs of 4,096 GPUs on a year’s commitment at one sticker price, after SemiAnalysis’s example, with B300s standing in for GB300s. Failures decide: the silver tier costs about a quarter more. Their figure is 15%, but here a whole job waits for each failure to be detected and repaired.</source>
        <translation>Jobs mit 4.096 GPUs unter einem Jahres-Commitment zum selben Nominalpreis, nach dem Beispiel von SemiAnalysis, mit B300 anstelle von GB300. Die Ausfälle entscheiden: Die Klasse Silber kostet etwa ein Viertel mehr. SemiAnalysis nennt 15&#xa0;%, doch hier wartet ein ganzer Job, bis jeder Ausfall erkannt und behoben ist.</translation>
    </message>
    <message>
        <source>Jobs of 64 GPUs on a year’s commitment, after SemiAnalysis’s example. Small jobs lose little to failures, so the silver tier is close to gold, and the hyperscaler’s price decides. Their totals differ, since their storage prices are not public.</source>
        <translation>Jobs mit 64 GPUs unter einem Jahres-Commitment, nach dem Beispiel von SemiAnalysis. Kleine Jobs verlieren wenig durch Ausfälle, daher liegt Silber nahe bei Gold, und der Preis des Hyperscalers entscheidet. Die Summen von SemiAnalysis weichen ab, da deren Speicherpreise nicht öffentlich sind.</translation>
    </message>
    <message>
        <source>Replicas of 8 GPUs on a year’s commitment, after SemiAnalysis’s example. A failed replica just leaves the rotation, so even eight-hour repairs hardly matter, and the price decides.</source>
        <translation>Replikate mit 8 GPUs unter einem Jahres-Commitment, nach dem Beispiel von SemiAnalysis. Ein ausgefallenes Replikat wird einfach aus der Rotation genommen, daher fallen selbst achtstündige Reparaturen kaum ins Gewicht, und der Preis entscheidet.</translation>
    </message>
    <message>
        <source>The cost of the verdict, as one input after another is changed. In another order, the steps would differ and add up to the same.</source>
        <translation>Die Kosten der Empfehlung, wenn eine Eingabe nach der anderen geändert wird. In anderer Reihenfolge wären die Schritte anders, ihre Summe aber gleich.</translation>
    </message>
    <message>
        <source>expected cost, %1 mo</source>
        <translation>erwartet, %1 Mon.</translation>
    </message>
    <message>
        <source>%1 as planned</source>
        <translation>%1 nach Plan</translation>
    </message>
    <message>
        <source>If the forecast comes true, all cash over the horizon comes to %1, discounted at %2.
Demand could be %3 off after a year, so an allowance of %4 for being locked in comes on top.</source>
        <translation>Tritt die Prognose ein, ergeben alle Zahlungen über den Horizont %1, abgezinst mit %2.
Der Bedarf kann nach einem Jahr um %3 abweichen, daher kommt ein Zuschlag von %4 für die Bindung hinzu.</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <comment>options in turn</comment>
        <translation>%1, dann %2</translation>
    </message>
    <message numerus="yes">
        <source>Buy %1 to keep for %n month(s) from %2</source>
        <translation>
            <numerusform>%1 kaufen und ab %2 für %n Monat nutzen</numerusform>
            <numerusform>%1 kaufen und ab %2 für %n Monate nutzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commit to %1 at %2 for %n month(s) from %3</source>
        <translation>
            <numerusform>%1 bei %2 ab %3 für %n Monat fest buchen</numerusform>
            <numerusform>%1 bei %2 ab %3 für %n Monate fest buchen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lease %1 from %2 for %n month(s) from %3</source>
        <translation>
            <numerusform>%1 bei %2 ab %3 für %n Monat leasen</numerusform>
            <numerusform>%1 bei %2 ab %3 für %n Monate leasen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lease %1 (%2) for %n month(s) from %3</source>
        <translation>
            <numerusform>%1 (%2) ab %3 für %n Monat leasen</numerusform>
            <numerusform>%1 (%2) ab %3 für %n Monate leasen</numerusform>
        </translation>
    </message>
    <message>
        <source>Pay by the hour on %1 from %2, beside what you keep</source>
        <translation>Ab %2 bei %1 nach Stunden zahlen, neben dem, was Sie behalten</translation>
    </message>
    <message>
        <source>Use %1 first from %2, by the hour and with no term</source>
        <translation>Ab %2 zuerst %1 nutzen, auf Stundenbasis und ohne Laufzeit</translation>
    </message>
    <message>
        <source>Move to %1 in %2, by the hour and with no term</source>
        <translation>Im %2 zu %1 wechseln, auf Stundenbasis und ohne Laufzeit</translation>
    </message>
    <message>
        <source>Extend %1 to the end of %2, and then give it up.</source>
        <translation>%1 bis Ende %2 verlängern und dann aufgeben.</translation>
    </message>
    <message>
        <source>Keep %1 until it ends in %2.</source>
        <translation>%1 bis zum Ende im %2 behalten.</translation>
    </message>
    <message>
        <source>Send the peaks to %1.</source>
        <translation>Die Spitzen an %1 geben.</translation>
    </message>
    <message>
        <source>Run the work on %1.</source>
        <translation>Die Arbeit bei %1 ausführen.</translation>
    </message>
    <message>
        <source>Send the peaks of %2 to %1.</source>
        <translation>Die Spitzen von %2 an %1 geben.</translation>
    </message>
    <message>
        <source>Run %2 on %1.</source>
        <translation>%2 bei %1 ausführen.</translation>
    </message>
    <message>
        <source>Send what finds no room there to %1.</source>
        <translation>Was dort keinen Platz findet, an %1 geben.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>two sentences</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Sign in %1.</source>
        <translation>Im %1 abschließen.</translation>
    </message>
    <message>
        <source>Sign %1 in %2.</source>
        <translation>%1 im %2 abschließen.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Of the work</source>
        <translation>Der Arbeit</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Spart</translation>
    </message>
    <message>
        <source>Sign in %1</source>
        <translation>Im %1 abschließen</translation>
    </message>
    <message>
        <source>Serves: %1</source>
        <translation>Bedient: %1</translation>
    </message>
    <message>
        <source>Peaks: %1</source>
        <translation>Spitzen: %1</translation>
    </message>
    <message>
        <source>How demand turns out</source>
        <translation>Wie sich der Bedarf entwickelt</translation>
    </message>
    <message>
        <source>These odds assume that demand could be %1 off after a year.</source>
        <translation>Diese Chancen nehmen an, dass der Bedarf nach einem Jahr um %1 abweichen kann.</translation>
    </message>
    <message>
        <source>Sign %1 in %2, which is as soon as preparation and hiring allow.</source>
        <translation>%1 im %2 abschließen, so früh es Vorbereitung und Einstellung erlauben.</translation>
    </message>
    <message>
        <source>As measured where you are, and by the formula elsewhere</source>
        <translation>An Ihrem Punkt wie gemessen, sonst nach der Formel</translation>
    </message>
    <message>
        <source>No stress</source>
        <translation>Ohne Stress</translation>
    </message>
    <message>
        <source>The cost by which plans are ranked, with the first contract or purchase already signed. ★ marks the cheapest eligible option, and regret is what an option costs more than that. Demand changes after the first third of the horizon. When GPUs run short, spot has half the capacity, and on demand costs a quarter more.</source>
        <translation>Die Kosten, nach denen die Pläne geordnet sind, wenn der erste Vertrag oder Kauf bereits abgeschlossen ist. ★ markiert die günstigste zulässige Option; Mehrkosten sind, was eine Option darüber hinaus kostet. Der Bedarf ändert sich nach dem ersten Drittel des Horizonts. Werden GPUs knapp, hat Spot die halbe Kapazität, und On-Demand kostet ein Viertel mehr.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is signed sooner than preparation and hiring allow, which is after %n month(s).</source>
        <translation>
            <numerusform>%1 wird früher abgeschlossen, als Vorbereitung und Einstellung erlauben, nämlich nach %n Monat.</numerusform>
            <numerusform>%1 wird früher abgeschlossen, als Vorbereitung und Einstellung erlauben, nämlich nach %n Monaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 of the work runs on %2.</source>
        <translation>Nur %1 der Arbeit laufen bei %2.</translation>
    </message>
    <message>
        <source>Buying would not win if GPU prices moved by %1, where the plan has %2.</source>
        <translation>Der Kauf würde nicht gewinnen, wenn sich die GPU-Preise um %1 änderten; der Plan rechnet mit %2.</translation>
    </message>
    <message>
        <source>Buying wins at any plausible trend in GPU prices.</source>
        <translation>Der Kauf gewinnt bei jedem plausiblen Trend der GPU-Preise.</translation>
    </message>
    <message>
        <source>Buying would not win if the hardware sold for %1 of its price at the end, where the plan has %2.</source>
        <translation>Der Kauf würde nicht gewinnen, wenn die Hardware am Ende %1 ihres Preises erlöste; der Plan rechnet mit %2.</translation>
    </message>
    <message>
        <source>Buying wins whatever the hardware sells for at the end.</source>
        <translation>Der Kauf gewinnt, gleich was die Hardware am Ende erlöst.</translation>
    </message>
    <message>
        <source>Writing checkpoints at the best interval would save %1.</source>
        <translation>Checkpoints im besten Abstand zu schreiben würde %1 sparen.</translation>
    </message>
    <message>
        <source>If GPUs by the hour run short, %1 wins.</source>
        <translation>Werden GPUs nach Stunden knapp, gewinnt %1.</translation>
    </message>
    <message>
        <source>The plan wins in nearly every simulated future.</source>
        <translation>Der Plan gewinnt in fast jeder simulierten Zukunft.</translation>
    </message>
    <message>
        <source>The plan wins in about %1 of 10 simulated futures.</source>
        <translation>Der Plan gewinnt in etwa %1 von 10 simulierten Zukünften.</translation>
    </message>
    <message>
        <source>The runner-up costs at most 5% more, and another plan wins in over a tenth of the simulated futures. So things other than cost may decide.</source>
        <translation>Der zweitbeste Plan kostet höchstens 5&#xa0;% mehr, und in über einem Zehntel der simulierten Zukünfte gewinnt ein anderer. Daher kann anderes als die Kosten den Ausschlag geben.</translation>
    </message>
    <message>
        <source>A standard stress would change the winner, or other plans win in most of the simulated futures.</source>
        <translation>Ein Standard-Stresstest würde den Sieger ändern, oder in den meisten simulierten Zukünften gewinnen andere Pläne.</translation>
    </message>
    <message>
        <source>The plan wins under every standard stress, and in most of the simulated futures.</source>
        <translation>Der Plan gewinnt in jedem Standard-Stresstest und in den meisten simulierten Zukünften.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a cost, and a slider’s value</comment>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Angeheftet: %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>The hardware can be up to %n month(s) old.</source>
        <translation>
            <numerusform>Die Hardware kann bis zu %n Monat alt sein.</numerusform>
            <numerusform>Die Hardware kann bis zu %n Monate alt sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renew %1 (%2) for %n month(s) from %3</source>
        <translation>
            <numerusform>%1 (%2) ab %3 um %n Monat verlängern</numerusform>
            <numerusform>%1 (%2) ab %3 um %n Monate verlängern</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins in %2, and until then its share runs as it does today.</source>
        <translation>%1 kommt im %2 hinzu; bis dahin läuft dieser Anteil wie heute.</translation>
    </message>
    <message>
        <source>Cost as planned</source>
        <translation>Kosten nach Plan</translation>
    </message>
    <message>
        <source>Under contract: ±10% in a year</source>
        <translation>Vertraglich: ±10&#xa0;% im Jahr</translation>
    </message>
    <message>
        <source>As usual: ±25% in a year</source>
        <translation>Wie üblich: ±25&#xa0;% im Jahr</translation>
    </message>
    <message>
        <source>A young company: ±40% in a year</source>
        <translation>Junge Firma: ±40&#xa0;% im Jahr</translation>
    </message>
    <message>
        <source>Run the rest, which is most of the work, on %1.</source>
        <translation>Den Rest, also den größten Teil der Arbeit, bei %1 ausführen.</translation>
    </message>
    <message>
        <source>Run the rest of %2 on %1.</source>
        <translation>Den Rest von %2 bei %1 ausführen.</translation>
    </message>
    <message>
        <source>Their currency, if the list does not say.</source>
        <translation>Die Währung der Preise, falls die Liste sie nicht nennt.</translation>
    </message>
    <message>
        <source>Whether a listed discount is in the price already.</source>
        <translation>Ob ein aufgeführter Rabatt schon im Preis enthalten ist.</translation>
    </message>
    <message>
        <source>The unit of terms that are bare numbers.</source>
        <translation>Die Einheit von Laufzeiten, die bloße Zahlen sind.</translation>
    </message>
    <message>
        <source>What to take beside demand: price, storage, egress, jobs, trend, uncertainty, or none.</source>
        <translation>Was neben dem Bedarf übernommen wird: price, storage, egress, jobs, trend, uncertainty oder none.</translation>
    </message>
    <message>
        <source>How use moves within a day, for rows that are daily or longer.</source>
        <translation>Wie die Nutzung im Lauf eines Tages schwankt, bei Zeilen, die einen Tag oder mehr umfassen.</translation>
    </message>
    <message>
        <source>How the GPUs were paid for, if the files do not say.</source>
        <translation>Wie die GPUs bezahlt wurden, falls die Dateien es nicht angeben.</translation>
    </message>
    <message>
        <source>The last month of commitments whose end the bill lacks.</source>
        <translation>Der letzte Monat von Commitments, deren Ende in der Rechnung fehlt.</translation>
    </message>
    <message>
        <source>A GPU-hour’s price under commitments whose cost the bill lacks.</source>
        <translation>Der Preis einer GPU-Stunde unter Commitments, deren Kosten in der Rechnung fehlen.</translation>
    </message>
    <message>
        <source>What OpenCost charged for a GPU-hour, if its file has only costs.</source>
        <translation>Was OpenCost für eine GPU-Stunde berechnet hat, falls seine Datei nur Kosten enthält.</translation>
    </message>
    <message>
        <source>Print a query that reduces a large bill, and import nothing.</source>
        <translation>Eine Abfrage ausgeben, die eine große Rechnung verkleinert, und nichts importieren.</translation>
    </message>
    <message>
        <source>--commitment-end takes a month such as 2027-03.</source>
        <translation>--commitment-end erwartet einen Monat wie 2027-03.</translation>
    </message>
    <message>
        <source>The bill’s prices and commitments are not taken without --take price.</source>
        <translation>Ohne --take price werden die Preise und Commitments der Rechnung nicht übernommen.</translation>
    </message>
    <message>
        <source>The one sheet of a workbook to read.</source>
        <translation>Das einzige Blatt einer Arbeitsmappe, das gelesen werden soll.</translation>
    </message>
    <message>
        <source>--%1 takes the price of a GPU-hour, such as 2.50.</source>
        <translation>--%1 erwartet den Preis einer GPU-Stunde, etwa 2.50.</translation>
    </message>
    <message>
        <source>Dense 16-bit TFLOPS against an H100; second-hand</source>
        <translation>Dense-16-Bit-TFLOPS im Vergleich zur H100; aus zweiter Hand</translation>
    </message>
    <message>
        <source>NVIDIA’s data sheet; second-hand</source>
        <translation>Datenblatt von NVIDIA; aus zweiter Hand</translation>
    </message>
    <message>
        <source>Sent out in a replay of the log</source>
        <translation>Beim Nachspielen des Logs abgegeben</translation>
    </message>
    <message>
        <source>Your own jobs, first come, first served, with no queue</source>
        <translation>Ihre eigenen Jobs, in der Reihenfolge ihres Eintreffens, ohne Warteschlange</translation>
    </message>
    <message>
        <source>Little-used GPU models were left out.</source>
        <translation>Wenig genutzte GPU-Modelle wurden ausgelassen.</translation>
    </message>
    <message>
        <source>“%1” was last used on %2, so the average mixes an earlier fleet with today’s. Choose the first day that counts.</source>
        <translation>„%1“ wurde zuletzt am %2 genutzt, daher vermischt der Mittelwert eine frühere Flotte mit der heutigen. Wählen Sie den ersten Tag, der zählt.</translation>
    </message>
    <message>
        <source>The rows are daily or longer, so they say nothing about the peak. Say how use moves within a day.</source>
        <translation>Die Zeilen umfassen je einen Tag oder mehr und sagen daher nichts über die Spitze. Geben Sie an, wie die Nutzung im Lauf eines Tages schwankt.</translation>
    </message>
    <message>
        <source>%1 work</source>
        <comment>a GPU model</comment>
        <translation>Arbeit auf %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a workload, and a GPU model</comment>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>From the pattern that you chose</source>
        <translation>Aus dem von Ihnen gewählten Muster</translation>
    </message>
    <message>
        <source>Its peak was not measured, and follows from an assumed pattern.</source>
        <translation>Die Spitze wurde nicht gemessen, sondern folgt aus einem angenommenen Muster.</translation>
    </message>
    <message>
        <source>Nothing says how fast its GPUs are beside others, so it stays on them until you enter its speeds.</source>
        <translation>Es ist nicht bekannt, wie schnell seine GPUs im Vergleich zu anderen sind. Daher bleibt der Workload auf ihnen, bis Sie seine Geschwindigkeiten eingeben.</translation>
    </message>
    <message>
        <source>%1 is in use today, and the files do not show it. Say whether their demand replaces its work or is added to it.</source>
        <translation>%1 wird heute genutzt, kommt aber in den Dateien nicht vor. Geben Sie an, ob der Bedarf aus den Dateien die Arbeit dieser Option ersetzt oder hinzukommt.</translation>
    </message>
    <message>
        <source>%1 is no longer taken to be in use, since the files do not show it.</source>
        <translation>%1 gilt nicht mehr als genutzt, da die Option in den Dateien nicht vorkommt.</translation>
    </message>
    <message>
        <source>It is not in the bill</source>
        <translation>Kommt in der Rechnung nicht vor</translation>
    </message>
    <message>
        <source>Prices and commitments</source>
        <translation>Preise und Commitments</translation>
    </message>
    <message>
        <source>How sure the forecast is</source>
        <translation>Wie sicher die Prognose ist</translation>
    </message>
    <message>
        <source>The same all day</source>
        <translation>Den ganzen Tag gleich</translation>
    </message>
    <message>
        <source>Waves: peaks of 1.5 times the average</source>
        <translation>Wellen: Spitzen vom 1,5-Fachen des Mittels</translation>
    </message>
    <message>
        <source>Bursts: peaks of 3 times the average</source>
        <translation>Schübe: Spitzen vom 3-Fachen des Mittels</translation>
    </message>
    <message>
        <source>%1s</source>
        <comment>a GPU model</comment>
        <translation>%1-GPUs</translation>
    </message>
    <message>
        <source>The files do not say how the %1 were paid for, at %2 a GPU-hour. A commitment’s price is not to be had on demand.</source>
        <translation>Die Dateien geben nicht an, wie die %1 bezahlt wurden, die %2 je GPU-Stunde kosteten. Den Preis eines Commitments gibt es nicht On-Demand.</translation>
    </message>
    <message>
        <source>Neither the scenario nor the catalog has a price for %1, and they cannot be counted as other GPUs. Add an option with them, or leave them out.</source>
        <translation>Weder das Szenario noch der Katalog hat einen Preis für %1, und sie lassen sich nicht als andere GPUs zählen. Fügen Sie eine Option mit ihnen hinzu, oder lassen Sie sie aus.</translation>
    </message>
    <message>
        <source>From the usual discount on what was paid</source>
        <translation>Aus dem gezahlten Preis und dem üblichen Rabatt</translation>
    </message>
    <message>
        <source>The %1 ran under a commitment (%2), and the bill does not say when it ends. Give its last month.</source>
        <translation>Die %1 liefen unter einem Commitment (%2), und die Rechnung gibt nicht an, wann es endet. Geben Sie seinen letzten Monat an.</translation>
    </message>
    <message>
        <source>The %1 ran under a commitment (%2), and the bill does not show what a GPU-hour costs under it. Give that price, or export amortized costs.</source>
        <translation>Die %1 liefen unter einem Commitment (%2), und die Rechnung zeigt nicht, was eine GPU-Stunde darunter kostet. Geben Sie diesen Preis an, oder exportieren Sie amortisierte Kosten.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a GPU model, and the way of paying</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The bill does not show the size of its commitment, which is taken to be the most that it covered.</source>
        <translation>Die Rechnung zeigt den Umfang des Commitments nicht. Angenommen wird das Höchste, was es abgedeckt hat.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in use today: %2 at %3, with %n month(s) left.</source>
        <translation>
            <numerusform>%1 wird heute genutzt: %2 zu %3, noch %n Monat lang.</numerusform>
            <numerusform>%1 wird heute genutzt: %2 zu %3, noch %n Monate lang.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is paid for around the clock, and %2 of it goes unused.</source>
        <translation>%1 wird rund um die Uhr bezahlt, und %2 davon bleiben ungenutzt.</translation>
    </message>
    <message>
        <source>Its bill shows the spot hours that were had, and not the times when there were none. Spot may become scarcer and dearer.</source>
        <translation>Die Rechnung zeigt die Spot-Stunden, die zu bekommen waren, aber nicht die Zeiten, in denen es keine gab. Spot kann knapper und teurer werden.</translation>
    </message>
    <message>
        <source>The price of each way of paying, and any commitments</source>
        <translation>Der Preis jeder Zahlungsart und etwaige Commitments</translation>
    </message>
    <message>
        <source>That is the whole bill’s, and may have nothing to do with the GPUs.</source>
        <translation>Das gilt für die gesamte Rechnung und hat womöglich nichts mit den GPUs zu tun.</translation>
    </message>
    <message>
        <source>Demand could be %1 off after a year</source>
        <translation>Der Bedarf könnte nach einem Jahr um %1 abweichen</translation>
    </message>
    <message>
        <source>That is how far it has wandered so far.</source>
        <translation>So stark hat er bisher geschwankt.</translation>
    </message>
    <message>
        <source>In Reports, group by date and SKU. Or export the bill to BigQuery.</source>
        <translation>Gruppieren Sie unter „Berichte“ nach Datum und SKU. Oder exportieren Sie die Rechnung nach BigQuery.</translation>
    </message>
    <message>
        <source>Download the usage and charges, or export the cost details.</source>
        <translation>Laden Sie Nutzung und Gebühren herunter, oder exportieren Sie die Kostendetails.</translation>
    </message>
    <message>
        <source>Export it again with all columns.</source>
        <translation>Exportieren Sie die Datei erneut mit allen Spalten.</translation>
    </message>
    <message>
        <source>This file (%1) lacks a column: %2. %3</source>
        <translation>Dieser Datei (%1) fehlt eine Spalte: %2. %3</translation>
    </message>
    <message>
        <source>All rows are dated %1, and could stand for that day or its month. Export several months, or by the day or the hour.</source>
        <translation>Alle Zeilen tragen das Datum %1 und können für diesen Tag oder seinen Monat stehen. Exportieren Sie mehrere Monate, oder exportieren Sie nach Tag oder Stunde.</translation>
    </message>
    <message>
        <source>The bill has %1 for machines that hold %2 GPUs, and no row that is known to be those GPUs. Export it with all of its rows, or add the GPUs’ row as an instance type.</source>
        <translation>Die Rechnung enthält %1 für Maschinen mit %2-GPUs, aber keine Zeile, die als diese GPUs erkannt wird. Exportieren Sie sie mit allen Zeilen, oder fügen Sie die Zeile der GPUs als Instanztyp hinzu.</translation>
    </message>
    <message>
        <source>Its price leaves out what was paid in advance.</source>
        <translation>Im Preis fehlt, was im Voraus gezahlt wurde.</translation>
    </message>
    <message>
        <source>Its price leaves out discounts that name no GPU, so it may be too high.</source>
        <translation>Im Preis fehlen Rabatte, die keine GPU nennen, daher ist er möglicherweise zu hoch.</translation>
    </message>
    <message>
        <source>Some GPU rows have no cost, so the bill gives no price.</source>
        <translation>Einige GPU-Zeilen haben keine Kosten, daher liefert die Rechnung keinen Preis.</translation>
    </message>
    <message>
        <source>The bill does not show how many hours a capacity block’s fee pays for. The price is right only if it covers the whole block.</source>
        <translation>Die Rechnung zeigt nicht, wie viele Stunden mit der Gebühr eines Kapazitätsblocks bezahlt sind. Der Preis stimmt nur, wenn die Rechnung den ganzen Block umfasst.</translation>
    </message>
    <message>
        <source>The bill does not show what %1 under a reservation or a savings plan cost. Export amortized costs to have that.</source>
        <translation>Die Rechnung zeigt nicht, was %1 unter einer Reservierung oder einem Sparplan gekostet haben. Exportieren Sie dafür amortisierte Kosten.</translation>
    </message>
    <message>
        <source>Its price leaves out the machines that hold the GPUs.</source>
        <translation>Im Preis fehlen die Maschinen, in denen die GPUs stecken.</translation>
    </message>
    <message>
        <source>Instances of a type that is not known are missing from it.</source>
        <translation>Instanzen eines unbekannten Typs fehlen darin.</translation>
    </message>
    <message>
        <source>It includes capacity that was reserved and stood idle.</source>
        <translation>Enthalten ist auch Kapazität, die reserviert war und ungenutzt blieb.</translation>
    </message>
    <message>
        <source>This download from AWS Cost Explorer has no hours by instance type. In Cost Explorer, group by instance type, filter by the usage type group “EC2: Running Hours”, and choose amortized costs. Or export a Cost and Usage Report.</source>
        <translation>Dieser Download aus AWS Cost Explorer enthält keine Stunden nach Instanztyp. Gruppieren Sie im Cost Explorer nach Instanztyp, filtern Sie nach der Nutzungstypgruppe „EC2: Running Hours“, und wählen Sie amortisierte Kosten. Oder exportieren Sie einen Cost and Usage Report.</translation>
    </message>
    <message>
        <source>It and %1 have the same GPU-hours in different rows, like two versions of one bill. Import only the later one. If they do show different GPUs, add them.</source>
        <translation>Diese Datei und %1 enthalten dieselben GPU-Stunden in verschiedenen Zeilen, wie zwei Fassungen einer Rechnung. Importieren Sie nur die spätere. Falls sie doch verschiedene GPUs zeigen, lassen Sie sie addieren.</translation>
    </message>
    <message>
        <source>This JSON is from none of Prometheus, sacct, OpenCost and Google Cloud’s billing export. Save its rows as CSV.</source>
        <translation>Dieses JSON stammt weder von Prometheus, sacct oder OpenCost noch aus dem Abrechnungsexport von Google Cloud. Speichern Sie seine Zeilen als CSV.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Gelesen als</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) were ignored: %1</source>
        <translation>
            <numerusform>%n Spalte wurde ignoriert: %1</numerusform>
            <numerusform>%n Spalten wurden ignoriert: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” holds formulas whose results were never stored. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>„%1“ enthält Formeln, deren Ergebnisse nie gespeichert wurden. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation, und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Already in the price</source>
        <translation>Schon im Preis enthalten</translation>
    </message>
    <message>
        <source>To be taken off</source>
        <translation>Noch abzuziehen</translation>
    </message>
    <message>
        <source>List of GPUs</source>
        <translation>Liste der GPUs</translation>
    </message>
    <message>
        <source>Service tier</source>
        <translation>Servicestufe</translation>
    </message>
    <message>
        <source>Telling rows apart</source>
        <translation>Kennung der Zeile</translation>
    </message>
    <message>
        <source>Time of submission</source>
        <translation>Zeitpunkt der Einreichung</translation>
    </message>
    <message>
        <source>Time suspended</source>
        <translation>Pausierte Zeit</translation>
    </message>
    <message>
        <source>What was bought</source>
        <translation>Was gekauft wurde</translation>
    </message>
    <message>
        <source>Type of charge</source>
        <translation>Art der Gebühr</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Way of paying</source>
        <translation>Zahlungsart</translation>
    </message>
    <message>
        <source>Whether GPUs were held</source>
        <translation>Ob GPUs belegt waren</translation>
    </message>
    <message>
        <source>It holds no table.</source>
        <translation>Die Datei enthält keine Tabelle.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 GB. Reduce the bill where it is kept, with one of Rackoner’s queries for Athena, BigQuery and DuckDB.</source>
        <translation>Der Inhalt überschreitet die Grenze von %1 GB. Verkleinern Sie die Rechnung dort, wo sie liegt, mit einer von Rackoners Abfragen für Athena, BigQuery und DuckDB.</translation>
    </message>
    <message>
        <source>Durations are bare numbers, such as “%1”, and nothing in the file gives their unit.</source>
        <translation>Die Dauern sind bloße Zahlen wie „%1“, und nichts in der Datei nennt ihre Einheit.</translation>
    </message>
    <message numerus="yes">
        <source>Of the workbook’s %n sheet(s), these were read: %1.</source>
        <translation>
            <numerusform>Die Arbeitsmappe hat %n Blatt. Gelesen wurde: %1.</numerusform>
            <numerusform>Von den %n Blättern der Arbeitsmappe wurden diese gelesen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more sheets than the limit of %L1.</source>
        <translation>Die Zahl der Blätter überschreitet die Grenze von %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) with no start and no submission were already running when the log began, and count from there.</source>
        <translation>
            <numerusform>%Ln Job ohne Start und ohne Einreichung lief schon, als das Log begann, und zählt ab dann.</numerusform>
            <numerusform>%Ln Jobs ohne Start und ohne Einreichung liefen schon, als das Log begann, und zählen ab dann.</numerusform>
        </translation>
    </message>
    <message>
        <source>No job ends before %1, so the log may only list what was running then. Export a period of several weeks.</source>
        <translation>Kein Job endet vor dem %1, daher führt das Log vielleicht nur auf, was damals lief. Exportieren Sie einen Zeitraum von mehreren Wochen.</translation>
    </message>
    <message>
        <source>Its log lists little more than the jobs of one moment, so it is too low.</source>
        <translation>Das Log enthält kaum mehr als die Jobs eines Zeitpunkts, daher ist der Bedarf zu niedrig.</translation>
    </message>
    <message>
        <source>The log begins on %1. Before that it has only jobs that were still running then, so that time does not count.</source>
        <translation>Das Log beginnt am %1. Aus der Zeit davor enthält es nur Jobs, die dann noch liefen, daher zählt diese Zeit nicht.</translation>
    </message>
    <message>
        <source>“%1” and “%2” give different GPU-hours, first in line %3. Choose the one that counts.</source>
        <translation>„%1“ und „%2“ ergeben verschiedene GPU-Stunden, erstmals in Zeile %3. Wählen Sie die Spalte, die zählt.</translation>
    </message>
    <message>
        <source>Rows end on a date with no time of day. That day counts, to its end.</source>
        <translation>Die Zeilen enden an einem Datum ohne Uhrzeit. Dieser Tag zählt bis zu seinem Ende.</translation>
    </message>
    <message>
        <source>Jobs have no start and no run time, so each counts from its submission. Time in the queue counts as use.</source>
        <translation>Die Jobs haben weder Start noch Laufdauer, daher zählt jeder ab seiner Einreichung. Wartezeit zählt als Nutzung.</translation>
    </message>
    <message>
        <source>It includes time that jobs spent in the queue, so it may be too high.</source>
        <translation>Der Bedarf enthält die Wartezeit von Jobs und ist daher möglicherweise zu hoch.</translation>
    </message>
    <message>
        <source>MIG slices count as their share of the GPU: on an H100, 3g.40gb is 3 of 7 parts.</source>
        <translation>MIG-Teilstücke zählen mit ihrem Anteil an der GPU: Auf einer H100 ist 3g.40gb 3 von 7 Teilen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) ran on gres/shard or gres/mps, and were left out. The log does not say how much of a GPU those are.</source>
        <translation>
            <numerusform>%Ln Job lief auf gres/shard oder gres/mps und wurde ausgelassen. Das Log gibt nicht an, welcher Anteil einer GPU das ist.</numerusform>
            <numerusform>%Ln Jobs liefen auf gres/shard oder gres/mps und wurden ausgelassen. Das Log gibt nicht an, welcher Anteil einer GPU das ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jobs that shared a GPU are missing from it, so it is too low.</source>
        <translation>Jobs, die sich eine GPU teilten, fehlen, daher ist der Bedarf zu niedrig.</translation>
    </message>
    <message>
        <source>No job in a log has GPUs. Slurm records them only if AccountingStorageTRES in slurm.conf lists gres/gpu.</source>
        <translation>In einem Log hat kein Job GPUs. Slurm erfasst sie nur, wenn AccountingStorageTRES in slurm.conf den Eintrag gres/gpu enthält.</translation>
    </message>
    <message>
        <source>ReqGRES is for each node, and the log has no column NNodes.</source>
        <translation>ReqGRES gilt je Knoten, und dem Log fehlt die Spalte NNodes.</translation>
    </message>
    <message>
        <source>It counts GPUs only while they were busy, so real demand is higher.</source>
        <translation>GPUs zählen nur, solange sie aktiv waren, daher ist der tatsächliche Bedarf höher.</translation>
    </message>
    <message>
        <source>It was measured over only %1.</source>
        <translation>Die Messung umfasst nur %1.</translation>
    </message>
    <message>
        <source>It leaves out the time before the first GPU and after the last.</source>
        <translation>Die Zeit vor der ersten und nach der letzten GPU ist nicht enthalten.</translation>
    </message>
    <message>
        <source>The first weeks of its log were far quieter than the rest.</source>
        <translation>Die ersten Wochen des Logs waren weit ruhiger als der Rest.</translation>
    </message>
    <message>
        <source>Nothing was recorded for %1 of the time.</source>
        <translation>Für %1 der Zeit wurde nichts aufgezeichnet.</translation>
    </message>
    <message>
        <source>It counts a gap of %1 as idle.</source>
        <translation>Eine Lücke (%1) zählt als ungenutzt.</translation>
    </message>
    <message>
        <source>The rows are daily or longer, which hides the peak and the utilization. Export by the hour if you can.</source>
        <translation>Die Zeilen umfassen je einen Tag oder mehr, was die Spitze und die Auslastung verbirgt. Exportieren Sie möglichst stundengenau.</translation>
    </message>
    <message>
        <source>The cluster may have been full, with work waiting, so demand may be higher.</source>
        <translation>Der Cluster war vielleicht voll, sodass Arbeit warten musste. Der Bedarf kann daher höher sein.</translation>
    </message>
    <message>
        <source>These figures add up GPUs of several models: %1. In a scenario, each is a workload of its own.</source>
        <translation>Diese Zahlen fassen GPUs mehrerer Modelle zusammen: %1. In einem Szenario ist jedes ein eigener Workload.</translation>
    </message>
    <message>
        <source>The machines that hold the %1s</source>
        <comment>a GPU model</comment>
        <translation>Die Maschinen mit den %1-GPUs</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a GPU model, and the way of paying</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>At least: the busiest row’s average</source>
        <translation>Mindestens: das Mittel der Zeile mit der höchsten Nutzung</translation>
    </message>
    <message>
        <source>Where the bill’s money went</source>
        <translation>Wohin das Geld der Rechnung ging</translation>
    </message>
    <message>
        <source>It is no price list. A table of quotes needs a column of GPU models, and one with the price of a GPU or a node as a number.</source>
        <translation>Dies ist keine Preisliste. Eine Tabelle mit Angeboten braucht eine Spalte mit GPU-Modellen und eine mit dem Preis einer GPU oder eines Knotens als Zahl.</translation>
    </message>
    <message>
        <source>Several columns could be “%1”. Choose one of: %2.</source>
        <translation>Mehrere Spalten kommen für „%1“ infrage. Wählen Sie eine davon: %2.</translation>
    </message>
    <message>
        <source>The terms are bare numbers up to %1, which could be months or years.</source>
        <translation>Die Laufzeiten sind bloße Zahlen bis %1, die Monate oder Jahre sein können.</translation>
    </message>
    <message>
        <source>In line %1, “%2” could be the GPUs of one node or of all. Choose it as the GPUs if they are one node’s, or else add a column “GPUs per node”.</source>
        <translation>In Zeile %1 kann „%2“ die GPUs eines Knotens oder aller Knoten meinen. Wählen Sie die Spalte als GPUs, wenn es die eines Knotens sind. Fügen Sie sonst eine Spalte „GPUs per node“ hinzu.</translation>
    </message>
    <message>
        <source>The currency in line %1 cannot be read. Choose the file’s encoding, such as windows-1252.</source>
        <translation>Die Währung in Zeile %1 ist nicht lesbar. Wählen Sie die Kodierung der Datei, etwa windows-1252.</translation>
    </message>
    <message>
        <source>The currency in line %1 could be one of several. Give its code.</source>
        <translation>Für die Währung in Zeile %1 kommen mehrere infrage. Geben Sie ihren Code an.</translation>
    </message>
    <message>
        <source>Line %1 has a discount beside its price. Say whether it is already in the price.</source>
        <translation>Zeile %1 nennt neben dem Preis einen Rabatt. Geben Sie an, ob er schon im Preis enthalten ist.</translation>
    </message>
    <message>
        <source>The price in line %1 is for a node, and nothing says how many GPUs that has. Add a column “GPUs per node”.</source>
        <translation>Der Preis in Zeile %1 gilt für einen Knoten, und nirgends steht, wie viele GPUs er hat. Fügen Sie eine Spalte „GPUs per node“ hinzu.</translation>
    </message>
    <message>
        <source>Prices that do not say so were taken to be for one GPU, and for an hour.</source>
        <translation>Preise ohne nähere Angabe gelten für eine GPU und eine Stunde.</translation>
    </message>
    <message>
        <source>The price in line %1 names no currency, and is too high to be in US dollars. Give its currency.</source>
        <translation>Der Preis in Zeile %1 nennt keine Währung und ist für US-Dollar zu hoch. Geben Sie seine Währung an.</translation>
    </message>
    <message>
        <source>It leaves out “%1”</source>
        <translation>„%1“ ist nicht enthalten</translation>
    </message>
    <message>
        <source>OpenCost’s CSV does not say how long each pod ran, and its costs show that not all ran the whole day. Import the JSON of its allocation API, or give the price that it charged for a GPU-hour. That is %1 if the dearest pod ran all day.</source>
        <translation>Die CSV-Datei von OpenCost gibt nicht an, wie lange jeder Pod lief, und ihre Kosten zeigen, dass nicht alle den ganzen Tag liefen. Importieren Sie das JSON der Allocation-API, oder geben Sie den Preis an, den OpenCost für eine GPU-Stunde berechnet hat. Er beträgt %1, falls der teuerste Pod den ganzen Tag lief.</translation>
    </message>
    <message>
        <source>OpenCost’s CSV does not say how long each pod ran, and this one has no GPU costs to tell it by. Import the JSON of its allocation API.</source>
        <translation>Die CSV-Datei von OpenCost gibt nicht an, wie lange jeder Pod lief, und diese enthält keine GPU-Kosten, aus denen es sich ableiten ließe. Importieren Sie das JSON der Allocation-API.</translation>
    </message>
    <message>
        <source>Kubernetes keeps a finished pod’s requests until the pod is deleted. If yours stay, query only those whose kube_pod_status_phase is Running.</source>
        <translation>Kubernetes behält die Anforderungen eines beendeten Pods, bis er gelöscht wird. Falls Ihre Pods bestehen bleiben, fragen Sie nur die ab, deren kube_pod_status_phase Running ist.</translation>
    </message>
    <message>
        <source>It may include pods that had finished, and so be too high.</source>
        <translation>Der Bedarf enthält vielleicht schon beendete Pods und kann daher zu hoch sein.</translation>
    </message>
    <message>
        <source>Its rows are of several metrics, such as “%1” and “%2”, which cannot be added up. Export one of them.</source>
        <translation>Die Zeilen gehören zu mehreren Metriken wie „%1“ und „%2“, die sich nicht addieren lassen. Exportieren Sie nur eine davon.</translation>
    </message>
    <message>
        <source>It takes a series that names no GPU to be of one GPU.</source>
        <translation>Eine Zeitreihe, die keine GPU nennt, zählt als eine GPU.</translation>
    </message>
    <message>
        <source>Several files have other values for the same times, so they show different GPUs, and were added up.</source>
        <translation>Mehrere Dateien haben für dieselben Zeiten verschiedene Werte. Sie zeigen also verschiedene GPUs und wurden addiert.</translation>
    </message>
    <message>
        <source>Some rows or columns are named like a total, but the others do not add up to them. Import either the total or its parts.</source>
        <translation>Einige Zeilen oder Spalten heißen wie eine Summe, aber die übrigen ergeben diese Summe nicht. Importieren Sie entweder die Summe oder ihre Teile.</translation>
    </message>
    <message>
        <source>“%1” may or may not be “%2”. Choose it if it is, or else another column.</source>
        <translation>Es ist unklar, ob „%1“ für „%2“ steht. Falls ja, wählen Sie diese Spalte, sonst eine andere.</translation>
    </message>
    <message>
        <source>A time of day needs one column with its date. Choose both among: %1.</source>
        <translation>Zu einer Uhrzeit gehört genau eine Spalte mit ihrem Datum. Wählen Sie beide aus diesen: %1.</translation>
    </message>
    <message>
        <source>“%1” looks like the time that jobs asked for, and not the time that they ran. Export their run time or their end. If it is the time that they ran, choose it as the duration.</source>
        <translation>„%1“ scheint die Zeit zu sein, die Jobs angefordert haben, und nicht die, die sie liefen. Exportieren Sie ihre Laufdauer oder ihr Ende. Falls es doch die Laufdauer ist, wählen Sie die Spalte als Dauer.</translation>
    </message>
    <message>
        <source>These columns hold percentages, and do not name a GPU: %1. Say so if each is how busy one GPU was.</source>
        <translation>Diese Spalten enthalten Prozentwerte und nennen keine GPU: %1. Falls jede die Aktivität einer GPU zeigt, geben Sie das an.</translation>
    </message>
    <message>
        <source>“%1” and “%2” do not agree. Choose the one that counts.</source>
        <translation>„%1“ und „%2“ stimmen nicht überein. Wählen Sie die Spalte, die zählt.</translation>
    </message>
    <message>
        <source>“%1” is for each of several things, and no column is named like their number. Choose the one to multiply by, or none.</source>
        <translation>„%1“ gilt für jede von mehreren Einheiten, und kein Spaltenname deutet auf deren Anzahl hin. Wählen Sie die Spalte, mit der multipliziert wird, oder keine.</translation>
    </message>
    <message>
        <source>“%1” could be a whole job’s, or for each of its “%2”. Choose “%2” as the nodes to multiply by, or none.</source>
        <translation>„%1“ kann für einen ganzen Job gelten oder für jede Einheit in „%2“. Wählen Sie „%2“ als die Knoten, mit denen multipliziert wird, oder keine Spalte.</translation>
    </message>
    <message>
        <source>“%1” holds money, and no column is named like GPUs or their hours. Export the usage too, or the detailed bill.</source>
        <translation>„%1“ enthält Geldbeträge, und kein Spaltenname deutet auf GPUs oder ihre Stunden hin. Exportieren Sie auch die Nutzung oder die detaillierte Rechnung.</translation>
    </message>
    <message>
        <source>No column is named like a start or a time. Choose it.</source>
        <translation>Kein Spaltenname deutet auf einen Start oder eine Zeit hin. Wählen Sie die Spalte.</translation>
    </message>
    <message>
        <source>“%1” is a running total. Add a column with what was used in each row’s own period.</source>
        <translation>„%1“ ist eine laufende Summe. Fügen Sie eine Spalte mit der Nutzung im Zeitraum der jeweiligen Zeile hinzu.</translation>
    </message>
    <message>
        <source>No column holds a number of GPUs. Add one.</source>
        <translation>Keine Spalte enthält eine GPU-Zahl. Fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>Rows that could not be used were left out, so it may be too low.</source>
        <translation>Nicht verwendbare Zeilen wurden ausgelassen, daher ist der Bedarf möglicherweise zu niedrig.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with an end but no start were left out, as jobs that never ran. If they were already running when the log began, fill in its beginning as their start.</source>
        <translation>
            <numerusform>%Ln Zeile mit Ende, aber ohne Start wurde ausgelassen, als Job, der nie lief. Falls er schon lief, als das Log begann, tragen Sie dessen Beginn als Start ein.</numerusform>
            <numerusform>%Ln Zeilen mit Ende, aber ohne Start wurden ausgelassen, als Jobs, die nie liefen. Falls sie schon liefen, als das Log begann, tragen Sie dessen Beginn als Start ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>PBS accounting log</source>
        <translation>PBS-Abrechnungslog</translation>
    </message>
    <message>
        <source>AWS Cost Explorer</source>
        <translation>AWS Cost Explorer</translation>
    </message>
    <message>
        <source>Oracle Cloud cost report</source>
        <translation>Oracle-Cloud-Kostenbericht</translation>
    </message>
    <message>
        <source>OpenCost allocations</source>
        <translation>OpenCost-Zuordnungen</translation>
    </message>
    <message>
        <source>Steps and other records of a job</source>
        <translation>Schritte und andere Einträge eines Jobs</translation>
    </message>
    <message>
        <source>No start</source>
        <translation>Ohne Start</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Reservation</source>
        <translation>Reservierung</translation>
    </message>
    <message>
        <source>Capacity block</source>
        <translation>Kapazitätsblock</translation>
    </message>
    <message>
        <source>GPUs’ machines</source>
        <translation>Maschinen der GPUs</translation>
    </message>
    <message>
        <source>Unused commitments</source>
        <translation>Ungenutzte Commitments</translation>
    </message>
    <message>
        <source>Licences and service fees on GPUs</source>
        <translation>Lizenzen und Servicegebühren für GPUs</translation>
    </message>
    <message>
        <source>Everything else</source>
        <translation>Alles Übrige</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>This is a Parquet, Avro or Arrow file. Reduce the bill to CSV where it is kept, with one of Rackoner’s queries for Athena, BigQuery and DuckDB.</source>
        <translation>Dies ist eine Parquet-, Avro- oder Arrow-Datei. Verkleinern Sie die Rechnung dort, wo sie liegt, mit einer von Rackoners Abfragen für Athena, BigQuery und DuckDB zu einer CSV-Datei.</translation>
    </message>
    <message>
        <source>This is a 7z, RAR or LZ4 archive. Unpack it first.</source>
        <translation>Dies ist ein 7z-, RAR- oder LZ4-Archiv. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>This is a picture. Export the numbers behind it as CSV.</source>
        <translation>Dies ist ein Bild. Exportieren Sie die Zahlen dahinter als CSV.</translation>
    </message>
    <message>
        <source>This is a database. Export its table as CSV.</source>
        <translation>Dies ist eine Datenbank. Exportieren Sie ihre Tabelle als CSV.</translation>
    </message>
    <message>
        <source>This is a web page or XML. If it shows a table, open it in a spreadsheet and save it as CSV.</source>
        <translation>Dies ist eine Webseite oder XML. Falls die Datei eine Tabelle zeigt, öffnen Sie sie in einer Tabellenkalkulation, und speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>This is a report from sreport, which has totals and no jobs, and so shows no peak. Run this instead: %1</source>
        <translation>Dies ist ein Bericht von sreport, der Summen, aber keine Jobs enthält und daher keine Spitze zeigt. Führen Sie stattdessen dies aus: %1</translation>
    </message>
    <message>
        <source>This comes from squeue or sinfo, which show one moment and no history. Run this instead: %1</source>
        <translation>Dies stammt von squeue oder sinfo, die einen Zeitpunkt und keine Historie zeigen. Führen Sie stattdessen dies aus: %1</translation>
    </message>
    <message>
        <source>This comes from qstat, which shows one moment and no history. Import the folder server_priv/accounting instead.</source>
        <translation>Dies stammt von qstat, das einen Zeitpunkt und keine Historie zeigt. Importieren Sie stattdessen den Ordner server_priv/accounting.</translation>
    </message>
    <message>
        <source>This is nvidia-smi’s screen, or dmon’s without dates. Run this instead: %1</source>
        <translation>Dies ist die Anzeige von nvidia-smi oder die von dmon ohne Datum. Führen Sie stattdessen dies aus: %1</translation>
    </message>
    <message>
        <source>These are an exporter’s metrics at one moment, which is no history. Query a range of them from Prometheus.</source>
        <translation>Dies sind die Metriken eines Exporters zu einem Zeitpunkt, also keine Historie. Fragen Sie bei Prometheus einen Zeitraum davon ab.</translation>
    </message>
    <message>
        <source>This is an answer of Cost Explorer’s API. Download the CSV from Cost Explorer’s page, or export a Cost and Usage Report.</source>
        <translation>Dies ist eine Antwort der API von Cost Explorer. Laden Sie die CSV-Datei von der Seite des Cost Explorers herunter, oder exportieren Sie einen Cost and Usage Report.</translation>
    </message>
    <message>
        <source>What is uncertain</source>
        <translation>Was unsicher ist</translation>
    </message>
    <message>
        <source>What a reader should know about this demand. An import fills it in, and it is shown with the verdict and in the report.</source>
        <translation>Was Leser über diesen Bedarf wissen sollten. Ein Import trägt es ein, und es erscheint bei der Empfehlung und im Bericht.</translation>
    </message>
    <message>
        <source>Nothing noted</source>
        <translation>Nichts vermerkt</translation>
    </message>
    <message>
        <source>It must list as many shares in over as in sent_out, and at most %1. Both rise from above 0 towards 1, and sent_out is never the smaller.</source>
        <translation>Es müssen in over ebenso viele Anteile stehen wie in sent_out, höchstens %1. Beide steigen von über 0 in Richtung 1, und sent_out ist nie kleiner.</translation>
    </message>
    <message>
        <source>About the demand of %1: %2</source>
        <translation>Zum Bedarf von %1: %2</translation>
    </message>
    <message>
        <source>For a bill that is very large, or in Parquet:</source>
        <translation>Für eine Rechnung, die sehr groß ist oder in Parquet vorliegt:</translation>
    </message>
    <message>
        <source>Query for %1…</source>
        <translation>Abfrage für %1…</translation>
    </message>
    <message>
        <source>Other schedulers</source>
        <translation>Andere Scheduler</translation>
    </message>
    <message>
        <source>The JSON of sacct, the accounting logs of PBS, OpenCost’s CSV or JSON, and Run:ai’s tables.</source>
        <translation>Das JSON von sacct, die Abrechnungslogs von PBS, CSV oder JSON von OpenCost und die Tabellen von Run:ai.</translation>
    </message>
    <message>
        <source>FOCUS, or the detailed bill of AWS, Azure, Google Cloud or Oracle Cloud, as CSV. Export by the hour if you can, with amortized costs. Downloads from Cost Explorer and the like will do, but show no peak.</source>
        <translation>FOCUS oder die detaillierte Rechnung von AWS, Azure, Google Cloud oder Oracle Cloud, als CSV. Exportieren Sie möglichst stundengenau und mit amortisierten Kosten. Downloads aus Cost Explorer und Ähnlichem gehen auch, zeigen aber keine Spitze.</translation>
    </message>
    <message>
        <source>CSV or .xlsx, with a row for each job (start, end or duration, GPUs) or for each moment (time, GPUs). Where the columns are not clear, you are asked.</source>
        <translation>CSV oder .xlsx, mit einer Zeile je Job (Start, Ende oder Dauer, GPUs) oder je Zeitpunkt (Zeit, GPUs). Sind die Spalten nicht eindeutig, werden Sie gefragt.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Logs, bills and tables (%1)</source>
        <translation>Logs, Rechnungen und Tabellen (%1)</translation>
    </message>
    <message>
        <source>Billed, but not for these hours</source>
        <translation>Berechnet, aber nicht für diese Stunden</translation>
    </message>
    <message>
        <source>The cash on hand is still what you entered. Bring it up to date.</source>
        <translation>Die liquiden Mittel sind noch auf dem Stand Ihrer Eingabe. Aktualisieren Sie sie.</translation>
    </message>
    <message>
        <source>Vendors’ currency 15% dearer</source>
        <translation>Anbieterwährung 15&#xa0;% teurer</translation>
    </message>
    <message>
        <source>Vendors’ currency 15% cheaper</source>
        <translation>Anbieterwährung 15&#xa0;% billiger</translation>
    </message>
    <message>
        <source>Bank loan</source>
        <translation>Bankdarlehen</translation>
    </message>
    <message>
        <source>Finance lease</source>
        <translation>Finanzierungsleasing</translation>
    </message>
    <message>
        <source>United States: 26% with states, deducted at once</source>
        <translation>USA: 26&#xa0;% mit Bundesstaaten, Sofortabschreibung</translation>
    </message>
    <message>
        <source>United Kingdom: 25%, deducted at once</source>
        <translation>Vereinigtes Königreich: 25&#xa0;%, Sofortabschreibung</translation>
    </message>
    <message>
        <source>Germany: 29.8% with trade tax, over three years</source>
        <translation>Deutschland: 29,8&#xa0;% mit Gewerbesteuer, über drei Jahre</translation>
    </message>
    <message>
        <source>France: 25%, over three years</source>
        <translation>Frankreich: 25&#xa0;%, über drei Jahre</translation>
    </message>
    <message>
        <source>Japan: 31.52% in Tokyo, declining over five years</source>
        <translation>Japan: 31,52&#xa0;% in Tokio, degressiv über fünf Jahre</translation>
    </message>
    <message>
        <source>No profit yet, so no tax is saved</source>
        <translation>Noch kein Gewinn, also keine Steuerersparnis</translation>
    </message>
    <message>
        <source>A preset; second-hand. Ask your accountant</source>
        <translation>Eine Vorgabe; aus zweiter Hand. Fragen Sie Ihren Steuerberater</translation>
    </message>
    <message>
        <source>Bank loan: 80% at 12% for 36 months, with a 3% fee</source>
        <translation>Bankdarlehen: 80&#xa0;% zu 12&#xa0;% für 36 Monate, mit 3&#xa0;% Gebühr</translation>
    </message>
    <message>
        <source>Finance lease: all of it at 15%, with 10% due at the end</source>
        <translation>Finanzierungsleasing: alles zu 15&#xa0;%, mit 10&#xa0;% Schlussrate</translation>
    </message>
    <message>
        <source>No loan</source>
        <translation>Kein Darlehen</translation>
    </message>
    <message>
        <source>Reported GPU loans; second-hand</source>
        <translation>Berichte über GPU-Darlehen; aus zweiter Hand</translation>
    </message>
    <message>
        <source>Capital grant</source>
        <translation>Investitionszuschuss</translation>
    </message>
    <message>
        <source>University overhead</source>
        <translation>Hochschul-Gemeinkosten</translation>
    </message>
    <message>
        <source>Rent still to pay to %1</source>
        <translation>Noch zu zahlende Miete an %1</translation>
    </message>
    <message>
        <source>Operating cost</source>
        <translation>Betriebsaufwand</translation>
    </message>
    <message>
        <source>Depreciation</source>
        <translation>Abschreibungen</translation>
    </message>
    <message>
        <source>Loss on selling hardware</source>
        <translation>Verlust aus Hardwareverkauf</translation>
    </message>
    <message>
        <source>Interest and lenders’ fees</source>
        <translation>Zinsen und Kreditgebühren</translation>
    </message>
    <message>
        <source>All expenses</source>
        <translation>Aufwand gesamt</translation>
    </message>
    <message>
        <source>Cash paid</source>
        <translation>Auszahlungen</translation>
    </message>
    <message>
        <source>Book value of hardware</source>
        <translation>Buchwert der Hardware</translation>
    </message>
    <message>
        <source>Prepayments</source>
        <translation>Vorauszahlungen</translation>
    </message>
    <message>
        <source>Right-of-use assets</source>
        <translation>Nutzungsrechte</translation>
    </message>
    <message>
        <source>Debt</source>
        <translation>Finanzschulden</translation>
    </message>
    <message>
        <source>Lease liabilities</source>
        <translation>Leasingverbindlichkeiten</translation>
    </message>
    <message>
        <source>Commitments: rent still to pay</source>
        <translation>Verpflichtungen: noch zu zahlende Miete</translation>
    </message>
    <message>
        <source>Borrowed</source>
        <translation>Darlehensbetrag</translation>
    </message>
    <message>
        <source>Lender’s fee</source>
        <translation>Kreditgebühr</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Zinsen</translation>
    </message>
    <message>
        <source>Repayment</source>
        <translation>Tilgung</translation>
    </message>
    <message>
        <source>Still owed</source>
        <translation>Restschuld</translation>
    </message>
    <message>
        <source>Loans</source>
        <translation>Darlehen</translation>
    </message>
    <message>
        <source>Loan paid out</source>
        <translation>Darlehensauszahlung</translation>
    </message>
    <message>
        <source>Loan repaid at the sale</source>
        <translation>Tilgung beim Verkauf</translation>
    </message>
    <message>
        <source>Still owed at the horizon</source>
        <translation>Restschuld am Horizont</translation>
    </message>
    <message>
        <source>Interest above your borrowing rate</source>
        <translation>Zinsen über Ihrem Fremdkapitalzins</translation>
    </message>
    <message>
        <source>Tax on monthly costs</source>
        <translation>Steuereffekt der monatlichen Kosten</translation>
    </message>
    <message>
        <source>Tax on single sums and sales</source>
        <translation>Steuereffekt von Einmalbeträgen und Verkäufen</translation>
    </message>
    <message>
        <source>Tax on interest</source>
        <translation>Steuereffekt der Zinsen</translation>
    </message>
    <message>
        <source>Tax on the closing</source>
        <translation>Steuereffekt der Schlussabrechnung</translation>
    </message>
    <message>
        <source>Depreciation for tax</source>
        <translation>Steuerliche Abschreibung</translation>
    </message>
    <message>
        <source>Tax value of what is sold</source>
        <translation>Steuerlicher Buchwert der Abgänge</translation>
    </message>
    <message>
        <source>Prepaid before the start</source>
        <translation>Vor Beginn vorausgezahlt</translation>
    </message>
    <message>
        <source>Book value at the start</source>
        <translation>Buchwert zu Beginn</translation>
    </message>
    <message>
        <source>Owed at the start</source>
        <translation>Schulden zu Beginn</translation>
    </message>
    <message>
        <source>Prepayment used up</source>
        <translation>Verbrauchte Vorauszahlung</translation>
    </message>
    <message>
        <source>Prepayment lost</source>
        <translation>Verfallene Vorauszahlung</translation>
    </message>
    <message>
        <source>Book value of what is sold</source>
        <translation>Buchwert der Abgänge</translation>
    </message>
    <message>
        <source>Lease put on the balance sheet</source>
        <translation>Erstansatz des Leasings in der Bilanz</translation>
    </message>
    <message>
        <source>Prepayment counted in the lease</source>
        <translation>Im Nutzungsrecht erfasste Vorauszahlung</translation>
    </message>
    <message>
        <source>Rent that repays the lease</source>
        <translation>Miete zur Tilgung der Leasingverbindlichkeit</translation>
    </message>
    <message>
        <source>Prepaid rent that belongs to the lease</source>
        <translation>Mietvorauszahlung, die zum Leasing gehört</translation>
    </message>
    <message>
        <source>Interest on the lease</source>
        <translation>Zinsen auf die Leasingverbindlichkeit</translation>
    </message>
    <message>
        <source>Depreciation of the right of use</source>
        <translation>Abschreibung des Nutzungsrechts</translation>
    </message>
    <message>
        <source>Lease cost: interest</source>
        <translation>Leasingaufwand: Zinsen</translation>
    </message>
    <message>
        <source>Lease cost: right of use</source>
        <translation>Leasingaufwand: Nutzungsrecht</translation>
    </message>
    <message>
        <source>Right of use written off</source>
        <translation>Ausbuchung des Nutzungsrechts</translation>
    </message>
    <message>
        <source>Rate of return</source>
        <translation>Interner Zinsfuß</translation>
    </message>
    <message>
        <source>Rate of borrowing</source>
        <translation>Effektiver Kreditzins</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>Gibt es nicht</translation>
    </message>
    <message>
        <source>No single one</source>
        <translation>Nicht eindeutig</translation>
    </message>
    <message>
        <source>Cost of %1 before tax</source>
        <translation>Kosten von %1 vor Steuern</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>Runway</translation>
    </message>
    <message>
        <source>Monthly borrowing rate</source>
        <translation>Monatlicher Fremdkapitalzins</translation>
    </message>
    <message>
        <source>Level lease cost</source>
        <translation>Linearer Leasingaufwand</translation>
    </message>
    <message>
        <source>Rent still to pay, discounted</source>
        <translation>Noch zu zahlende Miete, abgezinst</translation>
    </message>
    <message>
        <source>Final payment</source>
        <translation>Schlussrate</translation>
    </message>
    <message>
        <source>Monthly interest rate</source>
        <translation>Monatlicher Zinssatz</translation>
    </message>
    <message>
        <source>Monthly payment, without the interest on the final one</source>
        <translation>Monatsrate, ohne die Zinsen auf die Schlussrate</translation>
    </message>
    <message>
        <source>Months of the loan, discounted</source>
        <translation>Monate des Darlehens, abgezinst</translation>
    </message>
    <message>
        <source>Monthly borrowing rate, after tax</source>
        <translation>Monatlicher Fremdkapitalzins nach Steuern</translation>
    </message>
    <message>
        <source>Owed, discounted at the borrowing rate</source>
        <translation>Restschuld, mit dem Fremdkapitalzins abgezinst</translation>
    </message>
    <message>
        <source>Owed in all months, discounted</source>
        <translation>Restschuld aller Monate, abgezinst</translation>
    </message>
    <message>
        <source>Share not yet deducted</source>
        <translation>Noch nicht abgeschriebener Anteil</translation>
    </message>
    <message>
        <source>Share left after year %1</source>
        <translation>Restanteil nach Jahr %1</translation>
    </message>
    <message>
        <source>Deductible</source>
        <translation>Abzugsfähig</translation>
    </message>
    <message>
        <source>Deductions carried forward</source>
        <translation>Vorgetragene Abzüge</translation>
    </message>
    <message>
        <source>Tax and loans</source>
        <translation>Steuern und Darlehen</translation>
    </message>
    <message>
        <source>The tax that is saved, and what borrowing adds.</source>
        <translation>Die gesparten Steuern und die Mehrkosten der Kreditaufnahme.</translation>
    </message>
    <message>
        <source>Until there is a rate, the price counts as %1.</source>
        <translation>Solange kein Kurs angegeben ist, gilt der Preis in %1.</translation>
    </message>
    <message>
        <source>At 0, the loan is free of interest.</source>
        <translation>Bei 0 ist das Darlehen zinslos.</translation>
    </message>
    <message>
        <source>Present saving</source>
        <translation>Barwert der Ersparnis</translation>
    </message>
    <message>
        <source>%1 never pays back. Still behind %2 at the horizon</source>
        <translation>%1 amortisiert sich nie. Rückstand auf %2 am Horizont</translation>
    </message>
    <message>
        <source>%1 is never behind %2. Ahead at the horizon</source>
        <translation>%1 liegt nie hinter %2. Vorsprung am Horizont</translation>
    </message>
    <message>
        <source>Behind before month %1</source>
        <translation>Rückstand vor Monat %1</translation>
    </message>
    <message>
        <source>%1 · Paid before the closing</source>
        <translation>%1 · Vor der Schlussabrechnung gezahlt</translation>
    </message>
    <message>
        <source>Peak funding of %1</source>
        <translation>Maximaler Kapitalbedarf von %1</translation>
    </message>
    <message>
        <source>It has never paid more than %1</source>
        <translation>Es wurde nie mehr gezahlt als bei %1</translation>
    </message>
    <message>
        <source>At no other time is it further behind</source>
        <translation>Zu keiner anderen Zeit ist der Rückstand größer</translation>
    </message>
    <message>
        <source>Cash saved against %1</source>
        <translation>Gesparte Zahlungen gegenüber %1</translation>
    </message>
    <message>
        <source>The discount rate at which the cash saved in all months is worth nothing together</source>
        <translation>Der Kalkulationszins, bei dem die Ersparnisse aller Monate zusammen einen Barwert von null haben</translation>
    </message>
    <message>
        <source>Cash left at the horizon under %1</source>
        <translation>Liquide Mittel am Horizont bei %1</translation>
    </message>
    <message>
        <source>Lacking at the start under %1</source>
        <translation>Fehlbetrag zu Beginn bei %1</translation>
    </message>
    <message>
        <source>Cash left before month %1</source>
        <translation>Liquide Mittel vor Monat %1</translation>
    </message>
    <message>
        <source>Spent in month %1</source>
        <translation>Ausgegeben in Monat %1</translation>
    </message>
    <message>
        <source>Runway under %1</source>
        <translation>Runway bei %1</translation>
    </message>
    <message>
        <source>The order at that month’s end cannot be paid</source>
        <translation>Die Bestellung am Ende dieses Monats kann nicht bezahlt werden</translation>
    </message>
    <message>
        <source>Effect on EBITDA</source>
        <translation>Wirkung auf das EBITDA</translation>
    </message>
    <message>
        <source>Effect on profit</source>
        <translation>Wirkung auf den Gewinn</translation>
    </message>
    <message>
        <source>Costs are only as good as the assumptions. They are after tax only where a tax rate is stated, and a loan counts by its fee and by its interest above the borrowing rate. Demand is a curve of how long each level lasts, and the peaks of all workloads are taken to coincide, except among the parts of one log while all of them run together. Failures are independent. Newer GPUs count only through the price trend. Capacity is taken to be available when it is ordered, and a provider’s default is not priced. The chances hold only for the stated ranges.</source>
        <translation>Die Kosten sind nur so gut wie die Annahmen. Nach Steuern gelten sie nur, wo ein Steuersatz angegeben ist, und ein Darlehen zählt mit seiner Gebühr und seinen Zinsen über dem Fremdkapitalzins. Der Bedarf ist eine Kurve, die zeigt, wie lange jedes Niveau anhält. Die Spitzen aller Workloads gelten als gleichzeitig, außer bei den Teilen eines Protokolls, solange sie alle zusammen laufen. Ausfälle sind unabhängig. Neuere GPUs zählen nur über den Preistrend. Kapazität gilt bei Bestellung als verfügbar, und der Ausfall eines Anbieters ist nicht eingepreist. Die Chancen gelten nur für die angegebenen Spannen.</translation>
    </message>
    <message>
        <source>Funding</source>
        <translation>Finanzierung</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>In the workbook</source>
        <translation>In der Arbeitsmappe</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Sollwert</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Stimmt</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>Fiscal years</source>
        <translation>Geschäftsjahre</translation>
    </message>
    <message>
        <source>In %1. Each plan’s expenses and cash come first, and then its balances at the year’s end. The closing values what is left at the horizon.</source>
        <translation>In %1. Zuerst stehen Aufwand und Zahlungen jedes Plans, dann seine Bestände zum Jahresende. Die Schlussabrechnung bewertet, was am Horizont übrig ist.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>The first checks hold until an input is changed. Those after the gap hold at any inputs.</source>
        <translation>Die ersten Prüfungen gelten, bis eine Eingabe geändert wird. Die nach der Lücke gelten bei allen Eingaben.</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Schlussabrechnung</translation>
    </message>
    <message>
        <source>The first month’s GPU bill is your monthly spend</source>
        <translation>Die GPU-Rechnung des ersten Monats entspricht Ihren Monatsausgaben</translation>
    </message>
    <message>
        <source>The first month’s GPU bill is Rackoner’s</source>
        <translation>Die GPU-Rechnung des ersten Monats entspricht der von Rackoner</translation>
    </message>
    <message>
        <source>The present cost is Rackoner’s</source>
        <translation>Der Barwert entspricht dem von Rackoner</translation>
    </message>
    <message>
        <source>All checks tie, and the sums are Rackoner’s to the cent.</source>
        <translation>Alle Prüfungen stimmen, und die Beträge entsprechen auf den Cent denen von Rackoner.</translation>
    </message>
    <message>
        <source>Inputs have been changed since the export. The accounts still tie.</source>
        <translation>Seit dem Export wurden Eingaben geändert. Bilanz und GuV stimmen weiterhin.</translation>
    </message>
    <message>
        <source>The fiscal years add up to the total cash</source>
        <translation>Die Geschäftsjahre ergeben zusammen die gesamten Zahlungen</translation>
    </message>
    <message>
        <source>The expenses add up to the cash and the opening balances</source>
        <translation>Der Aufwand entspricht den Zahlungen und den Anfangsbeständen</translation>
    </message>
    <message>
        <source>A formula has been changed: see the Checks sheet.</source>
        <translation>Eine Formel wurde geändert: siehe das Blatt „Prüfungen“.</translation>
    </message>
    <message>
        <source>Your monthly spend, which gave the GPUs</source>
        <translation>Ihre Monatsausgaben, aus denen sich die GPUs ergaben</translation>
    </message>
    <message>
        <source>%1, before month 1</source>
        <translation>%1, vor Monat 1</translation>
    </message>
    <message>
        <source>The closing, in the accounts</source>
        <translation>Die Schlussabrechnung in Bilanz und GuV</translation>
    </message>
    <message>
        <source>Cash in %1. The lines come first, then their charges, the accounts and the workings. Grey cells are quantities that Rackoner sized: they are fixed values, and follow no input.</source>
        <translation>Zahlungen in %1. Zuerst stehen die Kostenarten, dann ihre Posten, Bilanz und GuV sowie die Nebenrechnungen. Graue Zellen sind Mengen, die Rackoner bemessen hat: Sie sind feste Werte und folgen keiner Eingabe.</translation>
    </message>
    <message>
        <source>Accounts, the change in: %1</source>
        <translation>Buchhaltung, Veränderung: %1</translation>
    </message>
    <message>
        <source>Accounts: %1</source>
        <translation>Buchhaltung: %1</translation>
    </message>
    <message>
        <source>Recommended at the export</source>
        <translation>Beim Export empfohlen</translation>
    </message>
    <message>
        <source>Cheapest at these inputs</source>
        <translation>Am günstigsten bei diesen Eingaben</translation>
    </message>
    <message numerus="yes">
        <source>Sums are in %1 over %n month(s), and follow the Inputs sheet. The sizes, the dates and which plans are excluded are fixed, as of the export.</source>
        <translation>
            <numerusform>Die Beträge sind in %1 über %n Monat und folgen dem Blatt „Eingaben“. Die Größen, die Termine und der Ausschluss von Plänen sind fest, Stand Export.</numerusform>
            <numerusform>Die Beträge sind in %1 über %n Monate und folgen dem Blatt „Eingaben“. Die Größen, die Termine und der Ausschluss von Plänen sind fest, Stand Export.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Ranked by</source>
        <translation>Rangfolge nach</translation>
    </message>
    <message>
        <source>At these inputs, another plan is cheaper than the verdict. Enter them in Rackoner, which sizes each plan afresh.</source>
        <translation>Bei diesen Eingaben ist ein anderer Plan günstiger als die Empfehlung. Geben Sie sie in Rackoner ein, das jeden Plan neu bemisst.</translation>
    </message>
    <message>
        <source>Verdict, as of the export: %1.</source>
        <translation>Empfehlung, Stand Export: %1.</translation>
    </message>
    <message>
        <source>%1 changes nothing until the option’s loan_share is above 0.</source>
        <translation>%1 ändert nichts, solange loan_share der Option nicht über 0 liegt.</translation>
    </message>
    <message>
        <source>%1 changes nothing until the option has a quote_currency.</source>
        <translation>%1 ändert nichts, solange die Option keine quote_currency hat.</translation>
    </message>
    <message>
        <source>currency only changes the label. To convert every sum, change it in the window.</source>
        <translation>currency ändert nur die Bezeichnung. Um alle Beträge umzurechnen, ändern Sie die Währung im Fenster.</translation>
    </message>
    <message>
        <source>That of every sum of money, such as USD or EUR.</source>
        <translation>Die Währung aller Geldbeträge, etwa USD oder EUR.</translation>
    </message>
    <message>
        <source>Least runway</source>
        <translation>Mindest-Runway</translation>
    </message>
    <message>
        <source>How long the cash on hand must last under a plan.</source>
        <translation>Wie lange die liquiden Mittel bei einem Plan reichen müssen.</translation>
    </message>
    <message>
        <source>Evenly</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Declining balance</source>
        <translation>Degressiv</translation>
    </message>
    <message>
        <source>Five-year MACRS</source>
        <translation>MACRS, fünf Jahre</translation>
    </message>
    <message>
        <source>IFRS 16</source>
        <translation>IFRS 16</translation>
    </message>
    <message>
        <source>ASC 842</source>
        <translation>ASC 842</translation>
    </message>
    <message>
        <source>Tax rate</source>
        <translation>Steuersatz</translation>
    </message>
    <message>
        <source>The tax on your profit. Above 0, every cost is after tax.</source>
        <translation>Die Steuer auf Ihren Gewinn. Über 0 gelten alle Kosten nach Steuern.</translation>
    </message>
    <message>
        <source>Profitable from month</source>
        <translation>Gewinn ab Monat</translation>
    </message>
    <message>
        <source>Costs before it save tax only then. If it lies past the horizon, they save none.</source>
        <translation>Frühere Kosten sparen erst dann Steuern. Liegt der Monat nach dem Horizont, sparen sie keine.</translation>
    </message>
    <message>
        <source>Your borrowing rate</source>
        <translation>Ihr Fremdkapitalzins</translation>
    </message>
    <message>
        <source>What you would pay to borrow elsewhere. A loan adds to the present cost by what it charges above this.</source>
        <translation>Was Sie anderswo für einen Kredit zahlen würden. Ein Darlehen erhöht den Barwert um das, was es darüber hinaus kostet.</translation>
    </message>
    <message>
        <source>Each loan’s own</source>
        <translation>Der des Darlehens</translation>
    </message>
    <message>
        <source>Rules for leases</source>
        <translation>Leasingstandard</translation>
    </message>
    <message>
        <source>IFRS 16 books a lease as depreciation and interest. ASC 842, in the US, books it as one operating cost.</source>
        <translation>IFRS 16 bucht ein Leasing als Abschreibung und Zinsen. ASC 842 in den USA bucht es als einheitlichen Betriebsaufwand.</translation>
    </message>
    <message>
        <source>Cash on hand</source>
        <translation>Liquide Mittel</translation>
    </message>
    <message>
        <source>What is in the bank at the start. It gives each plan’s runway.</source>
        <translation>Was zu Beginn auf der Bank liegt. Daraus ergibt sich der Runway jedes Plans.</translation>
    </message>
    <message>
        <source>Burn without GPUs</source>
        <translation>Cash-Burn ohne GPUs</translation>
    </message>
    <message>
        <source>What you spend each month beyond your income, leaving out all that this scenario counts. Negative if you earn more.</source>
        <translation>Was Sie monatlich über Ihre Einnahmen hinaus ausgeben, ohne alles, was dieses Szenario zählt. Negativ, wenn Sie mehr einnehmen.</translation>
    </message>
    <message>
        <source>Quoted in</source>
        <translation>Angebotswährung</translation>
    </message>
    <message>
        <source>The vendor’s currency, such as USD, if it is not yours. A stress then moves its rate.</source>
        <translation>Die Währung des Anbieters, etwa USD, falls sie nicht Ihre ist. Ein Stresstest verändert dann ihren Kurs.</translation>
    </message>
    <message>
        <source>Your currency</source>
        <translation>Ihre Währung</translation>
    </message>
    <message>
        <source>Rate of the quote</source>
        <translation>Kurs des Angebots</translation>
    </message>
    <message>
        <source>What one unit of the vendor’s currency costs in yours.</source>
        <translation>Was eine Einheit der Anbieterwährung in Ihrer Währung kostet.</translation>
    </message>
    <message>
        <source>A lease in the accounts</source>
        <translation>Als Leasing bilanziert</translation>
    </message>
    <message>
        <source>It goes on the balance sheet, as is likely if it names hardware that the supplier may not swap, for over 12 months. It changes no cost.</source>
        <translation>Der Vertrag wird bilanziert. Das ist wahrscheinlich, wenn er für über 12 Monate Hardware benennt, die der Anbieter nicht austauschen darf. Die Kosten ändert das nicht.</translation>
    </message>
    <message>
        <source>How quickly the purchase may be deducted from your profit.</source>
        <translation>Wie schnell der Kauf von Ihrem Gewinn abgesetzt werden darf.</translation>
    </message>
    <message>
        <source>Life for tax</source>
        <translation>Steuerliche Nutzungsdauer</translation>
    </message>
    <message>
        <source>Over how long it is deducted, evenly or at a declining rate.</source>
        <translation>Über welchen Zeitraum abgeschrieben wird, linear oder degressiv.</translation>
    </message>
    <message>
        <source>Its service life</source>
        <translation>Die Nutzungsdauer</translation>
    </message>
    <message>
        <source>Share borrowed</source>
        <translation>Finanzierter Anteil</translation>
    </message>
    <message>
        <source>How much of each purchase, extras included, a loan or a finance lease pays.</source>
        <translation>Wie viel jedes Kaufs, samt Zubehör, ein Darlehen oder Finanzierungsleasing bezahlt.</translation>
    </message>
    <message>
        <source>Interest rate</source>
        <translation>Zinssatz</translation>
    </message>
    <message>
        <source>As the lender quotes it. A twelfth of it is due each month.</source>
        <translation>Wie vom Kreditgeber genannt. Jeden Monat ist ein Zwölftel davon fällig.</translation>
    </message>
    <message>
        <source>Term of the loan</source>
        <translation>Darlehenslaufzeit</translation>
    </message>
    <message>
        <source>It is repaid in level monthly payments, from the purchase on.</source>
        <translation>Es wird ab dem Kauf in gleichen Monatsraten zurückgezahlt.</translation>
    </message>
    <message>
        <source>The share of the loan that is repaid in one sum at its end: the balloon.</source>
        <translation>Der Anteil des Darlehens, der am Ende in einer Summe getilgt wird: die Ballonrate.</translation>
    </message>
    <message>
        <source>A share of the loan, paid when it is taken out.</source>
        <translation>Ein Anteil des Darlehens, der bei der Aufnahme gezahlt wird.</translation>
    </message>
    <message>
        <source>A least runway needs the cash on hand. Enter that first, as finance.cash_on_hand.</source>
        <translation>Ein Mindest-Runway setzt die liquiden Mittel voraus. Geben Sie diese zuerst ein, als finance.cash_on_hand.</translation>
    </message>
    <message numerus="yes">
        <source>The least runway of %n month(s) reaches past the horizon. Look at least as far ahead.</source>
        <translation>
            <numerusform>Der Mindest-Runway von %n Monat reicht über den Horizont hinaus. Verlängern Sie den Horizont mindestens so weit.</numerusform>
            <numerusform>Der Mindest-Runway von %n Monaten reicht über den Horizont hinaus. Verlängern Sie den Horizont mindestens so weit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your currency, such as EUR. USD if left out.</source>
        <translation>Ihre Währung, etwa EUR. Ohne Angabe USD.</translation>
    </message>
    <message>
        <source>What one US dollar costs in it.</source>
        <translation>Was ein US-Dollar darin kostet.</translation>
    </message>
    <message>
        <source>The catalog is in US dollars. Say what one dollar costs in %1.</source>
        <translation>Der Katalog ist in US-Dollar. Geben Sie an, was ein Dollar in %1 kostet.</translation>
    </message>
    <message>
        <source>A German company: loan, finance lease or rent</source>
        <translation>Ein deutsches Unternehmen: Darlehen, Finanzierungsleasing oder Miete</translation>
    </message>
    <message>
        <source>A profitable company, in euros, with a fiscal year from April. After tax, buying beats three years of bare metal and the cloud. The bank loan is just ahead of the finance lease, which needs far less cash at first. The Money page shows what each does to the accounts.</source>
        <translation>Ein profitables Unternehmen, in Euro, mit Geschäftsjahr ab April. Nach Steuern schlägt der Kauf drei Jahre Bare Metal und die Cloud. Das Bankdarlehen liegt knapp vor dem Finanzierungsleasing, das anfangs weit weniger Liquidität braucht. Die Seite „Geld“ zeigt, wie sich beides auf Bilanz und GuV auswirkt.</translation>
    </message>
    <message>
        <source>A startup with 18 months of runway</source>
        <translation>Ein Start-up mit 18 Monaten Runway</translation>
    </message>
    <message>
        <source>Staying put leaves 18 months of cash, and no plan may leave less. A year’s lease adds about a month. Buying would cut the runway, and is excluded. No tax is saved, since there is no profit yet. The Money page shows the runway under each plan.</source>
        <translation>Im Status quo reicht das Geld 18 Monate, und kein Plan darf darunter liegen. Ein Jahr Leasing bringt etwa einen Monat mehr. Ein Kauf würde den Runway verkürzen und ist ausgeschlossen. Steuern werden nicht gespart, da es noch keinen Gewinn gibt. Die Seite „Geld“ zeigt den Runway bei jedem Plan.</translation>
    </message>
    <message>
        <source>A university with a capital grant</source>
        <translation>Eine Hochschule mit Investitionszuschuss</translation>
    </message>
    <message>
        <source>A grant pays for much of the first purchase, and the university adds half again to whatever is rented. Owning wins by far. The hardware that replaces it after three years gets no grant. Both are extra costs of the options.</source>
        <translation>Ein Zuschuss bezahlt einen großen Teil des ersten Kaufs, und die Hochschule schlägt auf alles Gemietete die Hälfte auf. Der Kauf gewinnt mit Abstand. Für die Ersatzhardware nach drei Jahren gibt es keinen Zuschuss. Beides sind Zusatzkosten der Optionen.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for its loan.</source>
        <translation>Die Entscheidungsmatrix spricht für Bare Metal (%1), aber %2 kostet %3 mehr, vor allem wegen des Darlehens.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for its loan.</source>
        <translation>Die Entscheidungsmatrix spricht für die Cloud (%1), aber %2 kostet %3 mehr, vor allem wegen des Darlehens.</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>Against %1, it saves cash first and pays more later. That is like borrowing, so a low rate is the good one.</source>
        <translation>Gegenüber %1 spart der Plan zuerst und zahlt später mehr. Das gleicht einem Kredit, daher ist ein niedriger Satz gut.</translation>
    </message>
    <message>
        <source>Against %1, the cash changes direction more than once, and each of these rates fits: %2. Go by the present cost.</source>
        <translation>Gegenüber %1 wechselt der Zahlungsstrom mehrmals das Vorzeichen, und jeder dieser Sätze passt: %2. Richten Sie sich nach dem Barwert.</translation>
    </message>
    <message>
        <source>Against %1, it never has more money tied up, so there is no rate of return.</source>
        <translation>Gegenüber %1 bindet der Plan nie mehr Geld, daher gibt es keinen internen Zinsfuß.</translation>
    </message>
    <message>
        <source>Against %1, it does not earn its money back at any rate of return.</source>
        <translation>Gegenüber %1 verdient der Plan sein Geld bei keinem Zinsfuß zurück.</translation>
    </message>
    <message>
        <source>Under this plan, the cash lasts %1.</source>
        <translation>Bei diesem Plan reicht das Geld %1.</translation>
    </message>
    <message>
        <source>Under this plan, the cash lasts past the horizon.</source>
        <translation>Bei diesem Plan reicht das Geld über den Horizont hinaus.</translation>
    </message>
    <message>
        <source>Staying put, it lasts %1.</source>
        <translation>Im Status quo reicht es %1.</translation>
    </message>
    <message>
        <source>Staying put, it lasts past the horizon.</source>
        <translation>Im Status quo reicht es über den Horizont hinaus.</translation>
    </message>
    <message>
        <source>This plan pays %1 by the end of %2, for a present cost of %3.</source>
        <translation>Dieser Plan zahlt bis Ende %2 insgesamt %1, bei einem Barwert von %3.</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Kumuliert</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegenüber %1</translation>
    </message>
    <message>
        <source>At the year’s end</source>
        <translation>Zum Jahresende</translation>
    </message>
    <message>
        <source>This plan weighs most on the profit of %1, with %2.</source>
        <translation>Dieser Plan belastet den Gewinn am stärksten im Geschäftsjahr %1, mit %2.</translation>
    </message>
    <message>
        <source>EBITDA is the profit before interest, tax and depreciation. A negative tax is tax saved.</source>
        <translation>Das EBITDA ist der Gewinn vor Zinsen, Steuern und Abschreibungen. Eine negative Steuer ist eine Steuerersparnis.</translation>
    </message>
    <message>
        <source>Hardware is depreciated evenly, down to its resale value.</source>
        <translation>Hardware wird linear bis auf ihren Wiederverkaufswert abgeschrieben.</translation>
    </message>
    <message>
        <source>The closing values what is left at the horizon as if it were sold and repaid, and belongs in no budget.</source>
        <translation>Die Schlussabrechnung bewertet, was am Horizont übrig ist, als würde es verkauft und getilgt, und gehört in kein Budget.</translation>
    </message>
    <message>
        <source>This plan never needs more cash than staying put.</source>
        <translation>Dieser Plan braucht nie mehr Liquidität als der Status quo.</translation>
    </message>
    <message>
        <source>This plan needs up to %1 more cash than staying put, by %2.</source>
        <translation>Dieser Plan braucht bis zu %1 mehr Liquidität als der Status quo, erreicht am %2.</translation>
    </message>
    <message>
        <source>Staying put needs no funding beyond today’s.</source>
        <translation>Der Status quo braucht keine Finanzierung über die heutige hinaus.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>Peak funding</source>
        <translation>Max. Kapitalbedarf</translation>
    </message>
    <message>
        <source>Reached on</source>
        <translation>Erreicht am</translation>
    </message>
    <message>
        <source>Staying put: %1</source>
        <translation>Status quo: %1</translation>
    </message>
    <message>
        <source>The verdict: %1</source>
        <translation>Die Empfehlung: %1</translation>
    </message>
    <message>
        <source>The runner-up: %1</source>
        <translation>Die zweitbeste Option: %1</translation>
    </message>
    <message>
        <source>Cash runs out</source>
        <translation>Geld aufgebraucht</translation>
    </message>
    <message>
        <source>This plan has no loan.</source>
        <translation>Dieser Plan hat kein Darlehen.</translation>
    </message>
    <message>
        <source>The last payment includes the %1 that is still owed at the horizon.</source>
        <translation>Die letzte Zahlung enthält die Restschuld von %1 am Horizont.</translation>
    </message>
    <message>
        <source>Interest and fees come to %1. Borrowing takes %2 off the present cost.</source>
        <translation>Zinsen und Gebühren betragen %1. Die Kreditaufnahme senkt den Barwert um %2.</translation>
    </message>
    <message>
        <source>Interest and fees come to %1. Borrowing adds %2 to the present cost.</source>
        <translation>Zinsen und Gebühren betragen %1. Die Kreditaufnahme erhöht den Barwert um %2.</translation>
    </message>
    <message>
        <source>A loan at the market rate does not lower the present cost: what you repay is worth just what you borrow.</source>
        <translation>Ein Darlehen zum Marktzins senkt den Barwert nicht: Was Sie zurückzahlen, ist genau so viel wert wie das, was Sie aufnehmen.</translation>
    </message>
    <message>
        <source>No tax is saved, since there is no profit within the horizon.</source>
        <translation>Es werden keine Steuern gespart, da bis zum Horizont kein Gewinn anfällt.</translation>
    </message>
    <message>
        <source>The cash lasts %1 under it, and must last %2.</source>
        <translation>Das Geld reicht damit %1, muss aber %2 reichen.</translation>
    </message>
    <message>
        <source>The first purchase and its loan alone. What a sale brings is after repaying the loan. The price of an hour is without interest, space, power, staff and idle hours.</source>
        <translation>Nur der erste Kauf und sein Darlehen. Der Verkaufserlös gilt nach Tilgung des Darlehens. Der Preis einer Stunde enthält weder Zinsen noch Fläche, Strom, Personal und ungenutzte Stunden.</translation>
    </message>
    <message>
        <source>If the vendors’ currency is 15% dearer, %1 wins.</source>
        <translation>Ist die Anbieterwährung 15&#xa0;% teurer, gewinnt %1.</translation>
    </message>
    <message>
        <source>If the vendors’ currency is 15% cheaper, %1 wins.</source>
        <translation>Ist die Anbieterwährung 15&#xa0;% billiger, gewinnt %1.</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>In %1 umrechnen</translation>
    </message>
    <message>
        <source>Every sum is converted at this rate, in pins, ranges and stresses too. You can undo it in one step.</source>
        <translation>Jeder Betrag wird zu diesem Kurs umgerechnet, auch in Varianten, Spannen und Stresstests. Das lässt sich in einem Schritt rückgängig machen.</translation>
    </message>
    <message>
        <source>One %1, in %2</source>
        <translation>1 %1 in %2</translation>
    </message>
    <message>
        <source>Change only the label</source>
        <translation>Nur die Bezeichnung ändern</translation>
    </message>
    <message>
        <source>Already typed in %1?</source>
        <translation>Schon in %1 eingegeben?</translation>
    </message>
    <message>
        <source>Fiscal year from</source>
        <translation>Geschäftsjahr ab</translation>
    </message>
    <message>
        <source>A quote in another currency</source>
        <translation>Angebot in anderer Währung</translation>
    </message>
    <message>
        <source>Loan, tax and accounts</source>
        <translation>Darlehen, Steuern und Bilanz</translation>
    </message>
    <message>
        <source>Tax, borrowing and runway</source>
        <translation>Steuern, Kredite und Runway</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Bilanz und GuV</translation>
    </message>
    <message>
        <source>Loans and tax</source>
        <translation>Darlehen und Steuern</translation>
    </message>
    <message>
        <source>against</source>
        <comment>between two plans</comment>
        <translation>gegenüber</translation>
    </message>
    <message>
        <source>Extra share of the purchase</source>
        <translation>Zusatzkosten als Anteil des Kaufs</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Zuschuss</translation>
    </message>
    <message>
        <source>Grant beyond the purchase</source>
        <translation>Zuschuss über den Kauf hinaus</translation>
    </message>
    <message>
        <source>The PDF holds its inputs: open it in Rackoner to check any number.</source>
        <translation>Das PDF enthält seine Eingaben: Zum Prüfen in Rackoner öffnen.</translation>
    </message>
    <message>
        <source>Prepared with Rackoner.</source>
        <translation>Erstellt mit Rackoner.</translation>
    </message>
    <message>
        <source>Costs are after tax and financing.</source>
        <translation>Kosten nach Steuern und Finanzierung.</translation>
    </message>
    <message>
        <source>Costs are after tax.</source>
        <translation>Kosten nach Steuern.</translation>
    </message>
    <message>
        <source>Costs are before tax.</source>
        <translation>Kosten vor Steuern.</translation>
    </message>
    <message>
        <source>Costs are before tax and financing.</source>
        <translation>Kosten vor Steuern und Finanzierung.</translation>
    </message>
    <message>
        <source>Today’s costs include %1 on the bill, for “%2”.</source>
        <translation>Die heutigen Kosten enthalten %1 Aufschlag auf die Rechnung, für „%2“.</translation>
    </message>
    <message>
        <source>The cash on hand cannot pay what is due at signature.</source>
        <translation>Die liquiden Mittel reichen nicht für das, was beim Abschluss fällig ist.</translation>
    </message>
    <message>
        <source>A grant pays %1 of the purchase.</source>
        <translation>Ein Zuschuss deckt %1 des Kaufs.</translation>
    </message>
    <message numerus="yes">
        <source>Borrow %1 at %2, and repay %3 a month for %n month(s).</source>
        <translation>
            <numerusform>%1 zu %2 aufnehmen und %n Monat lang monatlich %3 zurückzahlen.</numerusform>
            <numerusform>%1 zu %2 aufnehmen und %n Monate lang monatlich %3 zurückzahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another %1 of the loan is due at its end.</source>
        <translation>Weitere %1 des Darlehens sind an seinem Ende fällig.</translation>
    </message>
    <message>
        <source>Only on_demand, spot, committed, leased, owned or per_token.</source>
        <translation>Nur on_demand, spot, committed, leased, owned oder per_token.</translation>
    </message>
    <message>
        <source>Only rows with these words in their provider, GPU, model, region or source.</source>
        <translation>Nur Zeilen mit diesen Wörtern in Anbieter, GPU, Modell, Region oder Quelle.</translation>
    </message>
    <message>
        <source>Add SkyPilot’s vms.csv, JSON from gpurentalprices.com, litellm’s API prices, or a table of quotes or instance types to the catalog.</source>
        <translation>SkyPilots vms.csv, JSON von gpurentalprices.com, API-Preise von litellm oder eine Tabelle mit Angeboten oder Instanztypen in den Katalog aufnehmen.</translation>
    </message>
    <message>
        <source>Find a quote’s walk-away price, and what each of its terms is worth.</source>
        <translation>Die Preisobergrenze für ein Angebot und den Wert jeder Kondition ermitteln.</translation>
    </message>
    <message>
        <source>The quote to negotiate.</source>
        <translation>Das Angebot, über das verhandelt wird.</translation>
    </message>
    <message>
        <source>Name the quote to negotiate, with --option.</source>
        <translation>Nennen Sie mit --option das Angebot, über das verhandelt wird.</translation>
    </message>
    <message>
        <source>A longer term</source>
        <translation>Eine längere Laufzeit</translation>
    </message>
    <message>
        <source>A shorter term</source>
        <translation>Eine kürzere Laufzeit</translation>
    </message>
    <message>
        <source>Less paid in advance</source>
        <translation>Weniger Vorauszahlung</translation>
    </message>
    <message>
        <source>More paid in advance</source>
        <translation>Mehr Vorauszahlung</translation>
    </message>
    <message>
        <source>Another ramp</source>
        <translation>Ein anderer Hochlauf</translation>
    </message>
    <message>
        <source>A yearly step down</source>
        <translation>Eine jährliche Preissenkung</translation>
    </message>
    <message>
        <source>A lower exit fee</source>
        <translation>Eine niedrigere Ausstiegsgebühr</translation>
    </message>
    <message>
        <source>Earlier delivery</source>
        <translation>Frühere Lieferung</translation>
    </message>
    <message>
        <source>Included storage</source>
        <translation>Enthaltener Speicher</translation>
    </message>
    <message>
        <source>%1 is signed and running. To negotiate its renewal, add that as a quote.</source>
        <translation>%1 ist unterschrieben und läuft. Um die Verlängerung zu verhandeln, fügen Sie diese als Angebot hinzu.</translation>
    </message>
    <message>
        <source>API prices</source>
        <translation>API-Preise</translation>
    </message>
    <message>
        <source>212 of 224 models kept their price for a year, in litellm’s file</source>
        <translation>212 von 224 Modellen behielten ihren Preis ein Jahr lang, laut der Datei von litellm</translation>
    </message>
    <message>
        <source>litellm’s price file</source>
        <translation>Preisdatei von litellm</translation>
    </message>
    <message>
        <source>%1 / M tokens</source>
        <translation>%1 / Mio. Token</translation>
    </message>
    <message>
        <source>%1 tokens / month</source>
        <translation>%1 Token / Monat</translation>
    </message>
    <message>
        <source>Somebody has to run your own serving</source>
        <translation>Jemand muss den eigenen Betrieb betreuen</translation>
    </message>
    <message>
        <source>%1 API</source>
        <comment>a provider</comment>
        <translation>%1-API</translation>
    </message>
    <message>
        <source>That of another language model</source>
        <translation>Der eines anderen Sprachmodells</translation>
    </message>
    <message>
        <source>InferenceX, at 50 tokens a second for each user</source>
        <translation>InferenceX, bei 50 Token pro Sekunde je Nutzer</translation>
    </message>
    <message>
        <source>InferenceX, at 21 tokens a second for each user</source>
        <translation>InferenceX, bei 21 Token pro Sekunde je Nutzer</translation>
    </message>
    <message>
        <source>InferenceX, at 111 tokens a second for each user</source>
        <translation>InferenceX, bei 111 Token pro Sekunde je Nutzer</translation>
    </message>
    <message>
        <source>57% of TensorRT-LLM’s full load, for about 50 tokens a second for each user</source>
        <translation>57 % der Volllast von TensorRT-LLM, für etwa 50 Token pro Sekunde je Nutzer</translation>
    </message>
    <message>
        <source>TensorRT-LLM’s tables, at full load, where each user waits longest</source>
        <translation>Tabellen von TensorRT-LLM, bei Volllast, wo jeder Nutzer am längsten wartet</translation>
    </message>
    <message>
        <source>Ratios in TensorRT-LLM’s tables</source>
        <translation>Verhältnisse in den Tabellen von TensorRT-LLM</translation>
    </message>
    <message>
        <source>Price index of the API</source>
        <translation>Preisindex der API</translation>
    </message>
    <message>
        <source>GPU-hours for one useful hour</source>
        <translation>GPU-Stunden für eine nutzbare Stunde</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Million tokens of %2 on %1</source>
        <translation>Millionen Token von %2 auf %1</translation>
    </message>
    <message>
        <source>Price of a million tokens of %2 on %1</source>
        <translation>Preis für eine Million Token von %2 auf %1</translation>
    </message>
    <message>
        <source>Walk-away price</source>
        <translation>Preisobergrenze</translation>
    </message>
    <message>
        <source>Found by trial: the highest price at which the first plan costs no more than the second</source>
        <translation>Durch Probieren ermittelt: der höchste Preis, bei dem der erste Plan nicht mehr kostet als der zweite</translation>
    </message>
    <message>
        <source>With the quote, at that price</source>
        <translation>Mit dem Angebot, zu diesem Preis</translation>
    </message>
    <message>
        <source>The best plan without it</source>
        <translation>Der beste Plan ohne dieses</translation>
    </message>
    <message>
        <source>As quoted</source>
        <translation>Wie angeboten</translation>
    </message>
    <message>
        <source>With the change</source>
        <translation>Mit der Änderung</translation>
    </message>
    <message>
        <source>%1: what it costs</source>
        <translation>%1: was es kostet</translation>
    </message>
    <message>
        <source>%1: what it saves</source>
        <translation>%1: was es spart</translation>
    </message>
    <message>
        <source>%1, as a difference in price</source>
        <translation>%1, als Preisunterschied</translation>
    </message>
    <message>
        <source>Found by trial: by how much the price can move with the change, so that the plan costs the same as quoted</source>
        <translation>Durch Probieren ermittelt: um wie viel sich der Preis mit der Änderung bewegen darf, damit der Plan so viel kostet wie angeboten</translation>
    </message>
    <message>
        <source>The best plan with this work</source>
        <translation>Der beste Plan mit dieser Arbeit</translation>
    </message>
    <message>
        <source>It would win at %1, against %2 now.</source>
        <translation>Sie würde bei %1 gewinnen, gegenüber jetzt %2.</translation>
    </message>
    <message numerus="yes">
        <source>Prices for a term of %n month(s)</source>
        <translation>
            <numerusform>Preise für eine Laufzeit von %n Monat</numerusform>
            <numerusform>Preise für eine Laufzeit von %n Monaten</numerusform>
        </translation>
    </message>
    <message>
        <source>Negotiation</source>
        <translation>Verhandlung</translation>
    </message>
    <message>
        <source>As of the export. It shows your walk-away prices, so keep it from the vendors.</source>
        <translation>Stand des Exports. Das Blatt zeigt Ihre Preisobergrenzen, geben Sie es also nicht an Anbieter weiter.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Saves against the quote</source>
        <translation>Ersparnis gegenüber dem Angebot</translation>
    </message>
    <message>
        <source>As good as the quote</source>
        <translation>So gut wie das Angebot</translation>
    </message>
    <message>
        <source>Cost of a million tokens, as of the export</source>
        <translation>Kosten für eine Million Token, Stand des Exports</translation>
    </message>
    <message>
        <source>Tokens a month of %1</source>
        <translation>Token pro Monat von %1</translation>
    </message>
    <message>
        <source>The median for this model is %1</source>
        <translation>Der Median für dieses Modell ist %1</translation>
    </message>
    <message numerus="yes">
        <source>None of its %Ln row(s) has a GPU or a model with a price.</source>
        <translation>
            <numerusform>Die %Ln Zeile enthält keine GPU und kein Modell mit Preis.</numerusform>
            <numerusform>Keine der %Ln Zeilen enthält eine GPU oder ein Modell mit Preis.</numerusform>
        </translation>
    </message>
    <message>
        <source>For no language model: %1.</source>
        <translation>Für kein Sprachmodell: %1.</translation>
    </message>
    <message>
        <source>With an absurd price: %1.</source>
        <translation>Mit absurdem Preis: %1.</translation>
    </message>
    <message>
        <source>Prices that no model has were left out. The first: %1 would cost %2 for a million tokens.</source>
        <translation>Preise, die kein Modell hat, wurden ausgelassen. Der erste: %1 würde %2 für eine Million Token kosten.</translation>
    </message>
    <message>
        <source>Hosted API</source>
        <translation>Gehostete API</translation>
    </message>
    <message>
        <source>How the GPUs, or an API’s tokens, are paid for.</source>
        <translation>Wie die GPUs oder die Token einer API bezahlt werden.</translation>
    </message>
    <message>
        <source>Negotiated off the price of the GPUs, nodes or tokens.</source>
        <translation>Ausgehandelter Nachlass auf den Preis der GPUs, Knoten oder Token.</translation>
    </message>
    <message>
        <source>The on-demand GPUs, spot GPUs or APIs that take the peaks, in order.</source>
        <translation>Die On-Demand-GPUs, Spot-GPUs oder APIs, die die Spitzen übernehmen, der Reihe nach.</translation>
    </message>
    <message>
        <source>Tokens, input and output together, that one of the GPUs it is counted in handles on average. It gives the cost of a million tokens, and lets an API run the work.</source>
        <translation>Token, Ein- und Ausgabe zusammen, die eine der GPUs, in denen gezählt wird, im Mittel verarbeitet. Daraus folgen die Kosten für eine Million Token, und eine API kann die Arbeit übernehmen.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The language model that it runs. An API that offers another model gets none of this work.</source>
        <translation>Das Sprachmodell, das hier läuft. Eine API mit einem anderen Modell erhält nichts von dieser Arbeit.</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Ausgabe-Token</translation>
    </message>
    <message>
        <source>The share of all tokens that are answers. An API charges more for these.</source>
        <translation>Der Anteil aller Token, die Antworten sind. Eine API verlangt dafür mehr.</translation>
    </message>
    <message>
        <source>Cached input</source>
        <translation>Eingabe im Cache</translation>
    </message>
    <message>
        <source>The share of input tokens that repeat an earlier request. Some APIs charge less for these.</source>
        <translation>Der Anteil der Eingabe-Token, die eine frühere Anfrage wiederholen. Manche APIs verlangen dafür weniger.</translation>
    </message>
    <message>
        <source>The language model that these prices are for. It serves only work that names the same model, or none.</source>
        <translation>Das Sprachmodell, für das diese Preise gelten. Es bedient nur Arbeit, die dasselbe Modell oder keines nennt.</translation>
    </message>
    <message>
        <source>Input price</source>
        <translation>Eingabepreis</translation>
    </message>
    <message>
        <source>The price of a million tokens that you send.</source>
        <translation>Der Preis für eine Million Token, die Sie senden.</translation>
    </message>
    <message>
        <source>Cached price</source>
        <translation>Cache-Preis</translation>
    </message>
    <message>
        <source>The price of a million input tokens that repeat an earlier request.</source>
        <translation>Der Preis für eine Million Eingabe-Token, die eine frühere Anfrage wiederholen.</translation>
    </message>
    <message>
        <source>The input price</source>
        <translation>Der Eingabepreis</translation>
    </message>
    <message>
        <source>Output price</source>
        <translation>Ausgabepreis</translation>
    </message>
    <message>
        <source>The price of a million tokens that the model writes.</source>
        <translation>Der Preis für eine Million Token, die das Modell schreibt.</translation>
    </message>
    <message>
        <source>Trend of its prices</source>
        <translation>Trend ihrer Preise</translation>
    </message>
    <message>
        <source>An API does not follow the trend of GPU prices. One model’s price rarely moves: the large falls that people quote come from changing the model.</source>
        <translation>Eine API folgt nicht dem Trend der GPU-Preise. Der Preis eines Modells ändert sich selten: Die oft genannten großen Rückgänge kommen vom Wechsel des Modells.</translation>
    </message>
    <message>
        <source>%1.overflow is “%2”, but must be the id of an on_demand, spot or per_token option: %3.</source>
        <translation>%1.overflow ist „%2“, muss aber die ID einer Option der Art on_demand, spot oder per_token sein: %3.</translation>
    </message>
    <message>
        <source>%1 must be counted in the GPUs of some option, and %2 is an API, which has none.</source>
        <translation>%1 muss in den GPUs einer Option gezählt werden, und %2 ist eine API, die keine hat.</translation>
    </message>
    <message>
        <source>From the tokens of a month</source>
        <translation>Aus den Token eines Monats</translation>
    </message>
    <message>
        <source>The catalog has no price for that model and API. It has these: %1.</source>
        <translation>Der Katalog hat keinen Preis für dieses Modell und diese API. Er hat diese: %1.</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>Token pro Monat</translation>
    </message>
    <message>
        <source>Input and output together, such as 120b. The number of GPUs follows from this and the throughput.</source>
        <translation>Ein- und Ausgabe zusammen, etwa 120 Mrd. Die Zahl der GPUs folgt daraus und aus dem Durchsatz.</translation>
    </message>
    <message>
        <source>Your monthly bill for GPUs, or for the API.</source>
        <translation>Ihre Monatsrechnung für GPUs oder für die API.</translation>
    </message>
    <message>
        <source>The language model, if you pay an API by the token. The provider and GPU are then those that you would rent.</source>
        <translation>Das Sprachmodell, wenn Sie eine API nach Token bezahlen. Anbieter und GPU sind dann die, die Sie mieten würden.</translation>
    </message>
    <message>
        <source>Whose API it is, as the catalog names it.</source>
        <translation>Wessen API es ist, wie im Katalog genannt.</translation>
    </message>
    <message>
        <source>Its tokens in a month, in place of the bill.</source>
        <translation>Die Token eines Monats, statt der Rechnung.</translation>
    </message>
    <message>
        <source>The share of all tokens that are answers.</source>
        <translation>Der Anteil aller Token, die Antworten sind.</translation>
    </message>
    <message>
        <source>The share of input tokens that are cached.</source>
        <translation>Der Anteil der Eingabe-Token im Cache.</translation>
    </message>
    <message>
        <source>The tokens, in and out, that one GPU would handle in a second.</source>
        <translation>Die Token, ein und aus, die eine GPU pro Sekunde verarbeiten würde.</translation>
    </message>
    <message>
        <source>Give either the bill or the tokens.</source>
        <translation>Geben Sie entweder die Rechnung oder die Token an.</translation>
    </message>
    <message>
        <source>This is not for those who pay an API.</source>
        <translation>Das gilt nicht, wenn Sie eine API bezahlen.</translation>
    </message>
    <message>
        <source>The catalog has no throughput for %1 on the %2. Enter your own.</source>
        <translation>Der Katalog hat keinen Durchsatz für %1 auf der %2. Geben Sie Ihren eigenen ein.</translation>
    </message>
    <message>
        <source>An API bill that has grown</source>
        <translation>Eine gewachsene API-Rechnung</translation>
    </message>
    <message>
        <source>An open model on a hosted API, at $120,000 a month and growing. A cheaper API for the same model wins, and a lease of B200s is just behind. The throughput is assumed, and a better one changes the answer. See “API or GPUs” on the Fleet page.</source>
        <translation>Ein offenes Modell auf einer gehosteten API, für 120.000 $ im Monat und wachsend. Eine günstigere API für dasselbe Modell gewinnt, knapp vor gemieteten B200. Der Durchsatz ist angenommen, und ein besserer ändert die Antwort. Siehe „API oder GPUs“ auf der Seite Flotte.</translation>
    </message>
    <message>
        <source>GPU or model</source>
        <translation>GPU oder Modell</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <comment>prices of tokens</comment>
        <translation>%1 ein, %2 aus</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <comment>a model, an API and its prices</comment>
        <translation>%1 auf %2: %3</translation>
    </message>
    <message>
        <source>We would like to agree on %1, with the other prices lowered in proportion.</source>
        <translation>Wir möchten uns auf %1 einigen, wobei die anderen Preise entsprechend sinken.</translation>
    </message>
    <message>
        <source>We would like to agree on %1.</source>
        <translation>Wir möchten uns auf %1 einigen.</translation>
    </message>
    <message>
        <source>We would like to buy %1 at %2, to be running by %3.</source>
        <translation>Wir möchten %1 zu %2 kaufen, betriebsbereit bis %3.</translation>
    </message>
    <message numerus="yes">
        <source>We would like to take %1 for %n month(s) from %3, at %2.</source>
        <translation>
            <numerusform>Wir möchten %1 für %n Monat ab %3 abnehmen, zu %2.</numerusform>
            <numerusform>Wir möchten %1 für %n Monate ab %3 abnehmen, zu %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No price would do, since %1 is excluded (%2).</source>
        <translation>Kein Preis würde genügen, da %1 ausgeschlossen ist (%2).</translation>
    </message>
    <message>
        <source>No price would do: %1 would cost more than the alternative even if it were free.</source>
        <translation>Kein Preis würde genügen: %1 wäre selbst kostenlos teurer als die Alternative.</translation>
    </message>
    <message>
        <source>There is no walk-away price, since the price of %1 hardly changes its cost.</source>
        <translation>Es gibt keine Preisobergrenze, da der Preis von %1 die Kosten kaum ändert.</translation>
    </message>
    <message>
        <source>There is no walk-away price, since no plan without %1 meets the requirements.</source>
        <translation>Es gibt keine Preisobergrenze, da kein Plan ohne %1 die Anforderungen erfüllt.</translation>
    </message>
    <message>
        <source>Walk away above %1.</source>
        <translation>Zahlen Sie höchstens %1.</translation>
    </message>
    <message>
        <source>Walk away above %1. That is %2 more than the quote.</source>
        <translation>Zahlen Sie höchstens %1. Das sind %2 mehr als das Angebot.</translation>
    </message>
    <message>
        <source>Walk away above %1. The quote has to come down by %2.</source>
        <translation>Zahlen Sie höchstens %1. Das Angebot muss um %2 sinken.</translation>
    </message>
    <message>
        <source>As quoted, at %1, its plan costs %2.</source>
        <translation>Wie angeboten, zu %1, kostet der Plan %2.</translation>
    </message>
    <message>
        <source>As quoted, it is excluded (%1).</source>
        <translation>Wie angeboten ist es ausgeschlossen (%1).</translation>
    </message>
    <message>
        <source>The best plan without it, “%1”, costs %2.</source>
        <translation>Der beste Plan ohne dieses Angebot, „%1“, kostet %2.</translation>
    </message>
    <message>
        <source>The best plan without it, “%1”, costs %2 if you pay the walk-away price until the move.</source>
        <translation>Der beste Plan ohne dieses Angebot, „%1“, kostet %2, wenn Sie bis zum Umzug die Preisobergrenze zahlen.</translation>
    </message>
    <message>
        <source>The walk-away price is for %1.</source>
        <translation>Die Preisobergrenze gilt für %1.</translation>
    </message>
    <message>
        <source>The walk-away price is for %1, as part of a mix.</source>
        <translation>Die Preisobergrenze gilt für %1, als Teil einer Kombination.</translation>
    </message>
    <message>
        <source>The walk-away price is for its part in “%1”.</source>
        <translation>Die Preisobergrenze gilt für seinen Anteil an „%1“.</translation>
    </message>
    <message>
        <source>It does not tie there: just above that price, a limit rules its plan out or changes it.</source>
        <translation>Dort herrscht kein Gleichstand: Knapp über diesem Preis schließt eine Grenze den Plan aus oder ändert ihn.</translation>
    </message>
    <message>
        <source>The verdict still leaves it out, since it saves too little to be worth one more supplier.</source>
        <translation>Die Empfehlung lässt es dennoch aus, da es zu wenig spart, um einen weiteren Anbieter zu lohnen.</translation>
    </message>
    <message>
        <source>Renewals are taken to start from the same price.</source>
        <translation>Für Verlängerungen wird derselbe Ausgangspreis angenommen.</translation>
    </message>
    <message numerus="yes">
        <source>A term of %n month(s)</source>
        <translation>
            <numerusform>Eine Laufzeit von %n Monat</numerusform>
            <numerusform>Eine Laufzeit von %n Monaten</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing paid in advance</source>
        <translation>Keine Vorauszahlung</translation>
    </message>
    <message>
        <source>%1 paid in advance</source>
        <translation>%1 Vorauszahlung</translation>
    </message>
    <message>
        <source>All GPUs from the start</source>
        <translation>Alle GPUs von Anfang an</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of the GPUs for the first %n month(s)</source>
        <translation>
            <numerusform>Nur %1 der GPUs im ersten %n Monat</numerusform>
            <numerusform>Nur %1 der GPUs in den ersten %n Monaten</numerusform>
        </translation>
    </message>
    <message>
        <source>A price that falls by %1 each year</source>
        <translation>Ein Preis, der jährlich um %1 sinkt</translation>
    </message>
    <message>
        <source>An exit fee of %1 of the remaining rent</source>
        <translation>Eine Ausstiegsgebühr von %1 der Restmiete</translation>
    </message>
    <message>
        <source>Delivery within %1</source>
        <translation>Lieferung innerhalb von %1</translation>
    </message>
    <message>
        <source>Delivery a month earlier</source>
        <translation>Lieferung einen Monat früher</translation>
    </message>
    <message>
        <source>%1 of storage included</source>
        <translation>%1 Speicher inklusive</translation>
    </message>
    <message>
        <source>A million tokens</source>
        <translation>Eine Million Token</translation>
    </message>
    <message>
        <source>A node</source>
        <translation>Ein Knoten</translation>
    </message>
    <message>
        <source>A GPU-hour</source>
        <translation>Eine GPU-Stunde</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>In total</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Your requirements rule out</source>
        <translation>Ihre Anforderungen schließen aus</translation>
    </message>
    <message>
        <source>Ask for these, in this order. They save</source>
        <translation>Fordern Sie dies, der Reihe nach. Es spart</translation>
    </message>
    <message>
        <source>Give these away, in this order. They cost</source>
        <translation>Geben Sie dies her, der Reihe nach. Es kostet</translation>
    </message>
    <message>
        <source>Worth nothing to you</source>
        <translation>Für Sie ohne Wert</translation>
    </message>
    <message>
        <source>This offer has nothing to trade but its price.</source>
        <translation>Bei diesem Angebot lässt sich nur über den Preis verhandeln.</translation>
    </message>
    <message>
        <source>Each change is priced alone, with the plan searched afresh.</source>
        <translation>Jede Änderung wird einzeln bewertet, mit neu gesuchtem Plan.</translation>
    </message>
    <message>
        <source>An exit fee counts only if demand may fall so far that leaving pays.</source>
        <translation>Eine Ausstiegsgebühr zählt nur, wenn der Bedarf so weit fallen kann, dass sich der Ausstieg lohnt.</translation>
    </message>
    <message>
        <source>A step down and an exit fee count only in a term of over a year.</source>
        <translation>Preissenkung und Ausstiegsgebühr zählen nur bei einer Laufzeit von über einem Jahr.</translation>
    </message>
    <message>
        <source>Thank you for your offer.</source>
        <translation>Vielen Dank für Ihr Angebot.</translation>
    </message>
    <message>
        <source>We also ask for:</source>
        <translation>Außerdem bitten wir um:</translation>
    </message>
    <message>
        <source>In return, we could consider:</source>
        <translation>Im Gegenzug wäre für uns denkbar:</translation>
    </message>
    <message>
        <source>This proposal is subject to our approval and to contract.</source>
        <translation>Dieser Vorschlag steht unter dem Vorbehalt unserer Genehmigung und eines Vertrags.</translation>
    </message>
    <message>
        <source>There is no counter-offer, since even half the price would leave you no room.</source>
        <translation>Es gibt kein Gegenangebot, da Ihnen selbst der halbe Preis keinen Spielraum ließe.</translation>
    </message>
    <message>
        <source>An API can run only inference of the same model whose throughput is known, and there is none.</source>
        <translation>Eine API kann nur Inferenz desselben Modells mit bekanntem Durchsatz übernehmen, und die gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 for a million output tokens</source>
        <translation>%1 für eine Million Ausgabe-Token</translation>
    </message>
    <message>
        <source>%1 for a million input tokens</source>
        <translation>%1 für eine Million Eingabe-Token</translation>
    </message>
    <message>
        <source>Stay on %1, by the token and with no term</source>
        <translation>Bei %1 bleiben, nach Token und ohne Laufzeit</translation>
    </message>
    <message>
        <source>Use %1 from %2, by the token and with no term</source>
        <translation>Ab %2 %1 nutzen, nach Token und ohne Laufzeit</translation>
    </message>
    <message>
        <source>Keep today’s fleet, paid by use and with no term</source>
        <translation>Die heutige Flotte behalten, nach Nutzung bezahlt und ohne Laufzeit</translation>
    </message>
    <message>
        <source>Do not renew %2, and pay by the token on %1</source>
        <translation>%2 nicht verlängern und bei %1 nach Token zahlen</translation>
    </message>
    <message>
        <source>What does a million input tokens cost?</source>
        <translation>Was kostet eine Million Eingabe-Token?</translation>
    </message>
    <message>
        <source>Is cached input cheaper, and at what price?</source>
        <translation>Ist Eingabe aus dem Cache günstiger, und zu welchem Preis?</translation>
    </message>
    <message>
        <source>What does a million output tokens cost?</source>
        <translation>Was kostet eine Million Ausgabe-Token?</translation>
    </message>
    <message>
        <source>Which model do you serve exactly, and at what precision?</source>
        <translation>Welches Modell betreiben Sie genau, und mit welcher Genauigkeit?</translation>
    </message>
    <message>
        <source>%1 tokens at %2 a million</source>
        <translation>%1 Token zu %2 pro Million</translation>
    </message>
    <message>
        <source>Monthly spend</source>
        <translation>Monatliche Ausgaben</translation>
    </message>
    <message>
        <source>A counter-offer to copy:</source>
        <translation>Ein Gegenangebot zum Kopieren:</translation>
    </message>
    <message>
        <source>Self-hosting is cheaper at every volume shown.</source>
        <translation>Eigenbetrieb ist bei jedem gezeigten Volumen günstiger.</translation>
    </message>
    <message>
        <source>Even at %1 tokens a month, self-hosting is not cheaper.</source>
        <translation>Selbst bei %1 Token im Monat ist Eigenbetrieb nicht günstiger.</translation>
    </message>
    <message>
        <source>No API meets the requirements of this work.</source>
        <translation>Keine API erfüllt die Anforderungen dieser Arbeit.</translation>
    </message>
    <message>
        <source>No way of self-hosting meets the requirements.</source>
        <translation>Keine Form des Eigenbetriebs erfüllt die Anforderungen.</translation>
    </message>
    <message>
        <source>At your %1 tokens a month, a million cost %2 on %3 and %4 self-hosted.</source>
        <translation>Bei Ihren %1 Token im Monat kostet eine Million %2 auf %3 und %4 im Eigenbetrieb.</translation>
    </message>
    <message>
        <source>A plan with both makes that %1.</source>
        <translation>Ein Plan mit beidem kommt auf %1.</translation>
    </message>
    <message>
        <source>Expected cost over the horizon, against the first month’s tokens. Self-hosting counts what this work adds to the best plan, with its staff and its move.</source>
        <translation>Erwartete Kosten über den Horizont, gegen die Token des ersten Monats. Der Eigenbetrieb zählt, was diese Arbeit dem besten Plan hinzufügt, mit Personal und Umzug.</translation>
    </message>
    <message>
        <source>By the token</source>
        <translation>Nach Token</translation>
    </message>
    <message>
        <source>Self-hosted</source>
        <translation>Eigenbetrieb</translation>
    </message>
    <message>
        <source>The best mix of both</source>
        <translation>Die beste Kombination</translation>
    </message>
    <message>
        <source>%1, in and out together. %2</source>
        <translation>%1, ein und aus zusammen. %2</translation>
    </message>
    <message>
        <source>%1, in and out together, for requests of %3 in and %4 out. %2</source>
        <translation>%1, ein und aus zusammen, für Anfragen mit %3 ein und %4 aus. %2</translation>
    </message>
    <message>
        <source>As good</source>
        <translation>Gleich gut</translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>The offer: %1</source>
        <translation>Das Angebot: %1</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Sie: %1</translation>
    </message>
    <message>
        <source>%1 tokens a month</source>
        <translation>%1 Token im Monat</translation>
    </message>
    <message>
        <source>What is known of it</source>
        <translation>Was darüber bekannt ist</translation>
    </message>
    <message>
        <source>API or GPUs</source>
        <translation>API oder GPUs</translation>
    </message>
    <message>
        <source>For a report: appendices to add, such as accounts,assumptions, or suggested, or all.</source>
        <translation>Für einen Bericht: Anhänge, etwa accounts,assumptions, oder suggested, oder all.</translation>
    </message>
    <message>
        <source>For a report: the plan to propose in place of the verdict.</source>
        <translation>Für einen Bericht: der Plan, der statt der Empfehlung vorgeschlagen wird.</translation>
    </message>
    <message>
        <source>For a report: why you propose that plan.</source>
        <translation>Für einen Bericht: warum Sie diesen Plan vorschlagen.</translation>
    </message>
    <message>
        <source>These appendices bear on the decision: %1. Add them with --appendices suggested.</source>
        <translation>Diese Anhänge sind für die Entscheidung von Belang: %1. Fügen Sie sie mit --appendices suggested hinzu.</translation>
    </message>
    <message>
        <source>No work runs on %1, so there is nothing to sign.</source>
        <translation>Auf %1 läuft keine Arbeit, also gibt es nichts zu unterschreiben.</translation>
    </message>
    <message>
        <source>The paper proposes “%1”, and there is no such plan. Choose another.</source>
        <translation>Die Vorlage schlägt „%1“ vor, doch diesen Plan gibt es nicht. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The paper proposes “%1”, which the requirements exclude. Choose another plan.</source>
        <translation>Die Vorlage schlägt „%1“ vor, was die Anforderungen ausschließen. Wählen Sie einen anderen Plan.</translation>
    </message>
    <message>
        <source>Cash saved</source>
        <translation>Gesparte Mittel</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>Nächste Schritte</translation>
    </message>
    <message>
        <source>The rules of thumb lean to the cloud, as this plan does.</source>
        <translation>Die Faustregeln sprechen für die Cloud, wie dieser Plan.</translation>
    </message>
    <message>
        <source>Just below %1, “%2” is the cheapest.</source>
        <translation>Knapp unter %1 ist „%2“ am günstigsten.</translation>
    </message>
    <message>
        <source>From %1, “%2” is the cheapest.</source>
        <translation>Ab %1 ist „%2“ am günstigsten.</translation>
    </message>
    <message>
        <source>Costs include staff, idle GPUs, failures and the move. Payback is against staying put.</source>
        <translation>Die Kosten enthalten Personal, ungenutzte GPUs, Ausfälle und den Umzug. Die Amortisation gilt gegenüber dem Status quo.</translation>
    </message>
    <message>
        <source>“As planned” is the cost if the forecast comes true. The expected cost also allows for demand being %1 lower or higher after a year.</source>
        <translation>„Wie geplant“ sind die Kosten, wenn die Prognose eintritt. Die erwarteten Kosten berücksichtigen zudem, dass der Bedarf nach einem Jahr um %1 niedriger oder höher sein kann.</translation>
    </message>
    <message>
        <source>Why it differs from “%1”</source>
        <translation>Woher der Unterschied zu „%1“ kommt</translation>
    </message>
    <message>
        <source>What could lower the cost further</source>
        <translation>Was die Kosten weiter senken könnte</translation>
    </message>
    <message>
        <source>The lines are the GPUs that we need, and the areas under them are where we get them.</source>
        <translation>Die Linien zeigen, wie viele GPUs wir brauchen, und die Flächen darunter, woher wir sie bekommen.</translation>
    </message>
    <message>
        <source>The workload is “%1”.</source>
        <translation>Der Workload ist „%1“.</translation>
    </message>
    <message>
        <source>Rings mark where two plans change places.</source>
        <translation>Ringe zeigen, wo zwei Pläne die Plätze tauschen.</translation>
    </message>
    <message>
        <source>Our utilization is %1.</source>
        <translation>Unsere Auslastung beträgt %1.</translation>
    </message>
    <message>
        <source>Priced by use, our work comes to %1 a month, which can differ from our bill.</source>
        <translation>Nach Nutzung bewertet kostet unsere Arbeit %1 im Monat, was von unserer Rechnung abweichen kann.</translation>
    </message>
    <message>
        <source>A training run takes %1.</source>
        <translation>Ein Trainingslauf dauert %1.</translation>
    </message>
    <message>
        <source>The same plan is the cheapest at every value shown.</source>
        <translation>Bei jedem gezeigten Wert ist derselbe Plan am günstigsten.</translation>
    </message>
    <message>
        <source>And this plan</source>
        <translation>Und dieser Plan</translation>
    </message>
    <message>
        <source>These are the trade’s rules of thumb. They are a check on the figures, and play no part in them.</source>
        <translation>Dies sind die Faustregeln der Branche. Sie dienen als Gegenprobe und fließen nicht in die Zahlen ein.</translation>
    </message>
    <message>
        <source>All that you have written for the board paper, whether it is printed or not</source>
        <translation>Alles, was Sie für die Vorstandsvorlage geschrieben haben, ob gedruckt oder nicht</translation>
    </message>
    <message>
        <source>We use %1 tokens a month. On “%2”, that costs %3 a month.</source>
        <translation>Wir nutzen %1 Token im Monat. Bei „%2“ kostet das monatlich %3.</translation>
    </message>
    <message>
        <source>We use %1 on average and %2 at peak. On “%3”, that costs %4 a month with everything included.</source>
        <translation>Wir nutzen im Mittel %1 und in der Spitze %2. Bei „%3“ kostet das insgesamt %4 im Monat.</translation>
    </message>
    <message>
        <source>no engineer</source>
        <translation>keine Fachkraft</translation>
    </message>
    <message>
        <source>less than one engineer</source>
        <translation>weniger als eine Fachkraft</translation>
    </message>
    <message numerus="yes">
        <source>about %n engineer(s)</source>
        <translation>
            <numerusform>etwa %n Fachkraft</numerusform>
            <numerusform>etwa %n Fachkräfte</numerusform>
        </translation>
    </message>
    <message>
        <source>Running it takes %1, where today it takes %2.</source>
        <translation>Der Betrieb braucht %1, heute dagegen %2.</translation>
    </message>
    <message>
        <source>The costs include a renewal in %1, which this resolution does not approve.</source>
        <translation>Die Kosten enthalten eine Verlängerung im %1, die dieser Beschluss nicht genehmigt.</translation>
    </message>
    <message>
        <source>If “%1” is %3 and not %2, “%4” is the cheapest.</source>
        <translation>Ist „%1“ %3 statt %2, so ist „%4“ am günstigsten.</translation>
    </message>
    <message>
        <source>No one guess changes which plan is the cheapest, within the range that we tried.</source>
        <translation>Keine einzelne Annahme ändert im geprüften Bereich, welcher Plan am günstigsten ist.</translation>
    </message>
    <message>
        <source>Leaving the contract in %1 would cost %2 on top of what we have paid by then.</source>
        <translation>Ein Ausstieg aus dem Vertrag im %1 würde zusätzlich zum bis dahin Gezahlten %2 kosten.</translation>
    </message>
    <message>
        <source>Leaving the contract in %1 would cost %2 more, but nothing that we have prepaid would come back.</source>
        <translation>Ein Ausstieg aus dem Vertrag im %1 würde %2 mehr kosten, doch Vorausgezahltes käme nicht zurück.</translation>
    </message>
    <message>
        <source>Selling the hardware in %1 would leave %2 of the loan to repay.</source>
        <translation>Ein Verkauf der Hardware im %1 ließe %2 des Kredits offen.</translation>
    </message>
    <message>
        <source>Selling the hardware in %1 would bring about %2, after repaying the loan.</source>
        <translation>Ein Verkauf der Hardware im %1 brächte nach Tilgung des Kredits etwa %2.</translation>
    </message>
    <message>
        <source>Selling the hardware in %1 would bring about %2.</source>
        <translation>Ein Verkauf der Hardware im %1 brächte etwa %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an option and a sentence</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing new is signed for a term, so there is no new cost of getting out.</source>
        <translation>Es wird nichts Neues mit Laufzeit unterschrieben, also entstehen keine neuen Ausstiegskosten.</translation>
    </message>
    <message>
        <source>For that we pay a premium of %1, or %2, over the cheapest plan, “%3”.</source>
        <translation>Dafür zahlen wir einen Aufpreis von %1 oder %2 gegenüber dem günstigsten Plan, „%3“.</translation>
    </message>
    <message>
        <source>It is the one plan that meets the requirements, so no simulated future has a cheaper one.</source>
        <translation>Es ist der einzige Plan, der die Anforderungen erfüllt, also gibt es in keiner simulierten Zukunft einen günstigeren.</translation>
    </message>
    <message>
        <source>The result is robust.</source>
        <translation>Das Ergebnis ist robust.</translation>
    </message>
    <message>
        <source>It is a close call, so things other than cost may decide.</source>
        <translation>Es ist knapp, daher können andere Gründe als die Kosten entscheiden.</translation>
    </message>
    <message>
        <source>The result is sensitive to how things turn out.</source>
        <translation>Das Ergebnis hängt davon ab, wie sich die Dinge entwickeln.</translation>
    </message>
    <message>
        <source>The plan is the cheapest in %1 of %2 simulated futures.</source>
        <translation>Der Plan ist in %1 von %2 simulierten Zukünften am günstigsten.</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s), discounted
As planned: %1</source>
        <translation>
            <numerusform>%n Monat, abgezinst
Wie geplant: %1</numerusform>
            <numerusform>%n Monate, abgezinst
Wie geplant: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of it at signature</source>
        <translation>Davon %1 bei Unterschrift</translation>
    </message>
    <message>
        <source>Nothing at signature</source>
        <translation>Nichts bei Unterschrift</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>Im %1</translation>
    </message>
    <message>
        <source>Premium</source>
        <translation>Aufpreis</translation>
    </message>
    <message>
        <source>Against the cheapest plan</source>
        <translation>Gegenüber dem günstigsten Plan</translation>
    </message>
    <message>
        <source>“%1” costs %2, which is %3 more.</source>
        <translation>„%1“ kostet %2, also %3 mehr.</translation>
    </message>
    <message>
        <source>“%1” costs the same.</source>
        <translation>„%1“ kostet gleich viel.</translation>
    </message>
    <message>
        <source>The next best quote, “%1”, costs %2 and commits %3.</source>
        <translation>Das nächstbeste Angebot, „%1“, kostet %2 und bindet %3.</translation>
    </message>
    <message>
        <source>Cash saved against staying put, added up over time, if the forecast comes true</source>
        <translation>Gegenüber dem Status quo gesparte Mittel, über die Zeit summiert, wenn die Prognose eintritt</translation>
    </message>
    <message>
        <source>The board is asked to approve this plan</source>
        <translation>Der Vorstand wird gebeten, diesen Plan zu genehmigen</translation>
    </message>
    <message>
        <source>Staying put fails our requirements (%1).</source>
        <translation>Der Status quo erfüllt unsere Anforderungen nicht (%1).</translation>
    </message>
    <message>
        <source>Why this plan</source>
        <translation>Warum dieser Plan</translation>
    </message>
    <message>
        <source>Guesses that decide</source>
        <translation>Entscheidende Annahmen</translation>
    </message>
    <message>
        <source>Getting out</source>
        <translation>Ausstieg</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>✓ marks a quote or a figure of our own, and * a guess. The rest are list prices, or have no source.</source>
        <translation>✓ steht für ein Angebot oder eine eigene Zahl, * für eine Annahme. Der Rest sind Listenpreise oder ohne Quelle.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a heading and its line</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>For all options</source>
        <translation>Für alle Optionen</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more workload(s).</source>
        <translation>
            <numerusform>Es gibt %n weiteren Workload.</numerusform>
            <numerusform>Es gibt %n weitere Workloads.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dearest fiscal year, %1, takes %2 in cash.</source>
        <translation>Das teuerste Geschäftsjahr, %1, erfordert %2 an Mitteln.</translation>
    </message>
    <message>
        <source>Cash if the forecast comes true, not discounted, so it differs from the costs on page one. Capital is hardware bought, less hardware sold and grants. What is settled at the horizon, such as resale value, belongs in no year’s budget. Our accounts may treat a long lease as capital.</source>
        <translation>Zahlungen, wenn die Prognose eintritt, nicht abgezinst, daher anders als die Kosten auf Seite eins. Investitionen sind gekaufte Hardware abzüglich Verkäufen und Zuschüssen. Was am Horizont abgerechnet wird, etwa der Wiederverkaufswert, gehört in kein Jahresbudget. Unsere Bilanz kann eine lange Miete als Investition behandeln.</translation>
    </message>
    <message>
        <source>Source of funds</source>
        <translation>Herkunft der Mittel</translation>
    </message>
    <message>
        <source>Moving is the setup, and today’s bill until it ends.</source>
        <translation>Der Umzug ist die Einrichtung und die heutige Rechnung bis zu ihrem Ende.</translation>
    </message>
    <message>
        <source>On “%1”, GPUs that do useful work take %2 of the %3.</source>
        <translation>Bei „%1“ entfallen %2 der %3 auf GPUs, die nutzbare Arbeit leisten.</translation>
    </message>
    <message>
        <source>“%1” is not the cheapest plan, so give the board your reason for it.</source>
        <translation>„%1“ ist nicht der günstigste Plan. Nennen Sie dem Vorstand also Ihren Grund dafür.</translation>
    </message>
    <message>
        <source>In eight simulated futures of ten, the plan costs between %1 and %2.</source>
        <translation>In acht von zehn simulierten Zukünften kostet der Plan zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>Each stress comes after we have signed. Demand changes in %1. When GPUs run short, there are half as many on spot, and on demand they cost a quarter more.</source>
        <translation>Jeder Stressfall tritt nach der Unterschrift ein. Der Bedarf ändert sich im %1. Werden GPUs knapp, gibt es halb so viele als Spot, und On-Demand kosten sie ein Viertel mehr.</translation>
    </message>
    <message>
        <source>What the figures take for granted</source>
        <translation>Was die Zahlen voraussetzen</translation>
    </message>
    <message>
        <source>Every provider is taken to deliver, and to stay in business.</source>
        <translation>Es wird angenommen, dass jeder Anbieter liefert und am Markt bleibt.</translation>
    </message>
    <message>
        <source>Other risks that we see</source>
        <translation>Weitere Risiken, die wir sehen</translation>
    </message>
    <message>
        <source>Every plan under stress</source>
        <translation>Jeder Plan im Stresstest</translation>
    </message>
    <message>
        <source>Profit and cash differ, because of a purchase, a lease or tax.</source>
        <translation>Gewinn und Zahlungen weichen wegen eines Kaufs, eines Leasings oder der Steuer voneinander ab.</translation>
    </message>
    <message>
        <source>Another plan could well turn out cheaper.</source>
        <translation>Ein anderer Plan könnte sich durchaus als günstiger erweisen.</translation>
    </message>
    <message>
        <source>You have pinned what-ifs.</source>
        <translation>Sie haben Varianten gemerkt.</translation>
    </message>
    <message>
        <source>Failures cost enough to matter here.</source>
        <translation>Ausfälle kosten hier genug, um ins Gewicht zu fallen.</translation>
    </message>
    <message>
        <source>The move has a plan of its own, or is a large part of the cost.</source>
        <translation>Der Umzug hat einen eigenen Plan oder macht einen großen Teil der Kosten aus.</translation>
    </message>
    <message>
        <source>What it does to each fiscal year</source>
        <translation>Die Wirkung auf jedes Geschäftsjahr</translation>
    </message>
    <message>
        <source>The alternatives</source>
        <translation>Die Alternativen</translation>
    </message>
    <message>
        <source>The risks</source>
        <translation>Die Risiken</translation>
    </message>
    <message>
        <source>What we assume</source>
        <translation>Unsere Annahmen</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Accounts and funding</source>
        <translation>Bilanz und Finanzierung</translation>
    </message>
    <message>
        <source>The simulation in detail</source>
        <translation>Die Simulation im Detail</translation>
    </message>
    <message>
        <source>Every input</source>
        <translation>Alle Eingaben</translation>
    </message>
    <message>
        <source>Method and limits</source>
        <translation>Methode und Grenzen</translation>
    </message>
    <message>
        <source>Bare metal</source>
        <comment>glossary</comment>
        <translation>Bare Metal</translation>
    </message>
    <message>
        <source>Burst</source>
        <comment>glossary</comment>
        <translation>Schübe</translation>
    </message>
    <message>
        <source>A short spell of high demand. Bursty work is either very busy or nearly idle.</source>
        <translation>Eine kurze Phase hohen Bedarfs. Solche Arbeit ist entweder sehr rege oder fast im Leerlauf.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <comment>glossary</comment>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>A saved copy of a training run. After a failure, the run goes on from there.</source>
        <translation>Ein gespeicherter Stand eines Trainingslaufs. Nach einem Ausfall geht der Lauf dort weiter.</translation>
    </message>
    <message>
        <source>Colocation</source>
        <comment>glossary</comment>
        <translation>Colocation</translation>
    </message>
    <message>
        <source>Renting space, power and cooling for our own hardware in someone else’s data center.</source>
        <translation>Gemietete Fläche, Strom und Kühlung für eigene Hardware in einem fremden Rechenzentrum.</translation>
    </message>
    <message>
        <source>Committed</source>
        <comment>glossary</comment>
        <translation>Gebunden</translation>
    </message>
    <message>
        <source>What we must pay once we have signed, whether or not we use the GPUs.</source>
        <translation>Was wir nach der Unterschrift zahlen müssen, ob wir die GPUs nutzen oder nicht.</translation>
    </message>
    <message>
        <source>Cutover</source>
        <comment>glossary</comment>
        <translation>Umstellung</translation>
    </message>
    <message>
        <source>The day from which the work runs at its new place.</source>
        <translation>Der Tag, ab dem die Arbeit an ihrem neuen Ort läuft.</translation>
    </message>
    <message>
        <source>Egress</source>
        <comment>glossary</comment>
        <translation>Egress</translation>
    </message>
    <message>
        <source>Data that leaves a provider’s network. Clouds charge for it by the gigabyte.</source>
        <translation>Daten, die das Netz eines Anbieters verlassen. Clouds berechnen sie nach Gigabyte.</translation>
    </message>
    <message>
        <source>Exit fee</source>
        <comment>glossary</comment>
        <translation>Ausstiegsgebühr</translation>
    </message>
    <message>
        <source>What it costs to leave a contract early, as a share of the remaining rent.</source>
        <translation>Was ein vorzeitiger Ausstieg aus einem Vertrag kostet, als Anteil der Restmiete.</translation>
    </message>
    <message>
        <source>Expected cost</source>
        <comment>glossary</comment>
        <translation>Erwartete Kosten</translation>
    </message>
    <message>
        <source>The present cost, averaged over a low, the planned and a high demand. Plans are ranked by it.</source>
        <translation>Der Barwert, gemittelt über einen niedrigen, den geplanten und einen hohen Bedarf. Danach werden die Pläne geordnet.</translation>
    </message>
    <message>
        <source>Goodput</source>
        <comment>glossary</comment>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>The share of GPU time that does useful work. The rest is lost to failures and reruns.</source>
        <translation>Der Anteil der GPU-Zeit, der nutzbare Arbeit leistet. Der Rest geht durch Ausfälle und Wiederholungen verloren.</translation>
    </message>
    <message>
        <source>GPU-hour</source>
        <comment>glossary</comment>
        <translation>GPU-Stunde</translation>
    </message>
    <message>
        <source>One GPU for one hour, the unit of most prices. A GPU is the chip on which AI models run.</source>
        <translation>Eine GPU für eine Stunde, die Einheit der meisten Preise. Eine GPU ist der Chip, auf dem KI-Modelle laufen.</translation>
    </message>
    <message>
        <source>Horizon</source>
        <comment>glossary</comment>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>Inference</source>
        <comment>glossary</comment>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>Running a finished model to answer users.</source>
        <translation>Der Betrieb eines fertigen Modells, um Nutzern zu antworten.</translation>
    </message>
    <message>
        <source>Interconnect</source>
        <comment>glossary</comment>
        <translation>Interconnect</translation>
    </message>
    <message>
        <source>The fast network between servers, which large training runs need.</source>
        <translation>Das schnelle Netz zwischen Servern, das große Trainingsläufe brauchen.</translation>
    </message>
    <message>
        <source>Latency</source>
        <comment>glossary</comment>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>The time that a request takes to get to the GPUs and back.</source>
        <translation>Die Zeit, die eine Anfrage zu den GPUs und zurück braucht.</translation>
    </message>
    <message>
        <source>Node</source>
        <comment>glossary</comment>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>One server, usually with eight GPUs. Contracts and hardware come in whole nodes.</source>
        <translation>Ein Server, meist mit acht GPUs. Verträge und Hardware gibt es nur in ganzen Knoten.</translation>
    </message>
    <message>
        <source>On demand</source>
        <comment>glossary</comment>
        <translation>On-Demand</translation>
    </message>
    <message>
        <source>GPUs that are rented by the hour. They can be given back at any time, and cost the most.</source>
        <translation>GPUs, die stundenweise gemietet werden. Sie lassen sich jederzeit zurückgeben und kosten am meisten.</translation>
    </message>
    <message>
        <source>Overflow</source>
        <comment>glossary</comment>
        <translation>Überlauf</translation>
    </message>
    <message>
        <source>Where the work goes when our own or leased GPUs are full.</source>
        <translation>Wohin die Arbeit geht, wenn unsere eigenen oder gemieteten GPUs voll sind.</translation>
    </message>
    <message>
        <source>Payback</source>
        <comment>glossary</comment>
        <translation>Amortisation</translation>
    </message>
    <message>
        <source>The time from which a plan has paid out no more cash than staying put.</source>
        <translation>Der Zeitpunkt, ab dem ein Plan nicht mehr ausgezahlt hat als der Status quo.</translation>
    </message>
    <message>
        <source>Peak funding</source>
        <comment>glossary</comment>
        <translation>Max. Kapitalbedarf</translation>
    </message>
    <message>
        <source>The most extra cash that a plan needs at any time.</source>
        <translation>Die höchste Summe, die ein Plan zu irgendeinem Zeitpunkt zusätzlich braucht.</translation>
    </message>
    <message>
        <source>Present cost</source>
        <comment>glossary</comment>
        <translation>Barwert</translation>
    </message>
    <message>
        <source>All payments over the horizon in today’s money, so that later ones count for less.</source>
        <translation>Alle Zahlungen über den Horizont in heutigem Geld, sodass spätere weniger zählen.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <comment>glossary</comment>
        <translation>Hochlauf</translation>
    </message>
    <message>
        <source>Delivery in stages, so that we pay for fewer GPUs at first.</source>
        <translation>Lieferung in Stufen, sodass wir anfangs für weniger GPUs zahlen.</translation>
    </message>
    <message>
        <source>Regret</source>
        <comment>glossary</comment>
        <translation>Max. Mehrkosten</translation>
    </message>
    <message>
        <source>What a plan costs more than the one that would have been best in hindsight.</source>
        <translation>Was ein Plan mehr kostet als der, der im Rückblick der beste gewesen wäre.</translation>
    </message>
    <message>
        <source>Single tenant</source>
        <comment>glossary</comment>
        <translation>Single-Tenant</translation>
    </message>
    <message>
        <source>Hardware that no other customer shares.</source>
        <translation>Hardware, die kein anderer Kunde mitnutzt.</translation>
    </message>
    <message>
        <source>Spot</source>
        <comment>glossary</comment>
        <translation>Spot</translation>
    </message>
    <message>
        <source>A cloud’s spare GPUs at a discount. It can take them back at any moment.</source>
        <translation>Freie GPUs einer Cloud mit Rabatt. Die Cloud kann sie jederzeit zurücknehmen.</translation>
    </message>
    <message>
        <source>Stress</source>
        <comment>glossary</comment>
        <translation>Stress</translation>
    </message>
    <message>
        <source>A test of the plan against one bad turn, such as demand halving after we have signed.</source>
        <translation>Ein Test des Plans gegen eine schlechte Wendung, etwa halbierten Bedarf nach der Unterschrift.</translation>
    </message>
    <message>
        <source>Token</source>
        <comment>glossary</comment>
        <translation>Token</translation>
    </message>
    <message>
        <source>A piece of a word. Hosted language models are priced by the million tokens.</source>
        <translation>Ein Teil eines Wortes. Gehostete Sprachmodelle werden nach Millionen Token abgerechnet.</translation>
    </message>
    <message>
        <source>Utilization</source>
        <comment>glossary</comment>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Average demand as a share of peak demand. At 50%, GPUs bought for the peak are half idle.</source>
        <translation>Der mittlere Bedarf als Anteil der Spitze. Bei 50 % stehen für die Spitze gekaufte GPUs zur Hälfte still.</translation>
    </message>
    <message>
        <source>Workload</source>
        <comment>glossary</comment>
        <translation>Workload</translation>
    </message>
    <message>
        <source>One kind of work for the GPUs, such as training or inference.</source>
        <translation>Eine Art von Arbeit für die GPUs, etwa Training oder Inferenz.</translation>
    </message>
    <message>
        <source>which costs %1</source>
        <translation>heute: %1</translation>
    </message>
    <message>
        <source>Staying put costs %1 more than this plan.</source>
        <translation>Der Status quo kostet %1 mehr als dieser Plan.</translation>
    </message>
    <message>
        <source>If the forecast comes true, it saves %1 in cash until the signed term or the horizon ends.</source>
        <translation>Tritt die Prognose ein, spart er bis zum Ende der Laufzeit oder des Horizonts %1 an Zahlungen.</translation>
    </message>
    <message>
        <source>%1 owed later</source>
        <translation>%1 danach</translation>
    </message>
    <message>
        <source>The rules of thumb favour owning over leasing, given the scale, the utilization, the team and the facility.</source>
        <translation>Die Faustregeln sprechen eher für Kaufen als für Mieten, angesichts von Größe, Auslastung, Team und Rechenzentrum.</translation>
    </message>
    <message>
        <source>The rules of thumb favour leasing over owning, which would take: %1.</source>
        <translation>Die Faustregeln sprechen eher für Mieten. Zum Kaufen fehlt: %1.</translation>
    </message>
    <message>
        <source>All costs are after tax at %1, which an accountant should confirm.</source>
        <translation>Alle Kosten sind nach %1 Steuern, was ein Steuerberater bestätigen sollte.</translation>
    </message>
    <message>
        <source>Each loan is taken to be at the market rate, so that only its fee adds to the cost. Interest rates can be compared only with a borrowing rate.</source>
        <translation>Für jeden Kredit wird der Marktzins angenommen, sodass nur seine Gebühr die Kosten erhöht. Zinssätze lassen sich nur mit einem eigenen Kreditzins vergleichen.</translation>
    </message>
    <message>
        <source>Immediate delivery</source>
        <translation>Sofortige Lieferung</translation>
    </message>
    <message>
        <source>%1 for the %2</source>
        <comment>a price and a GPU model</comment>
        <translation>%1 für die %2</translation>
    </message>
    <message>
        <source>Price: %1.</source>
        <translation>Preis: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Sum not to exceed: %1 in the first %n month(s), which is %2 for all costs plus a contingency of %3.</source>
        <translation>
            <numerusform>Höchstbetrag: %1 im ersten %n Monat, also %2 für alle Kosten zuzüglich eines Puffers von %3.</numerusform>
            <numerusform>Höchstbetrag: %1 in den ersten %n Monaten, also %2 für alle Kosten zuzüglich eines Puffers von %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>the vendor of “%1”</source>
        <translation>der Anbieter von „%1“</translation>
    </message>
    <message>
        <source>a vendor still to be chosen</source>
        <translation>ein noch zu wählender Anbieter</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no counterparty</comment>
        <translation>keiner</translation>
    </message>
    <message>
        <source>the chief financial officer</source>
        <translation>der Finanzvorstand</translation>
    </message>
    <message numerus="yes">
        <source>We review this decision within %n month(s).</source>
        <translation>
            <numerusform>Wir überprüfen diese Entscheidung innerhalb von %n Monat.</numerusform>
            <numerusform>Wir überprüfen diese Entscheidung innerhalb von %n Monaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>We get a written quote at that price or less.</source>
        <translation>Wir erhalten ein schriftliches Angebot zu höchstens diesem Preis.</translation>
    </message>
    <message>
        <source>The contract matches the quote.</source>
        <translation>Der Vertrag entspricht dem Angebot.</translation>
    </message>
    <message>
        <source>A test on our own work confirms the speed of the GPUs.</source>
        <translation>Ein Test mit unserer eigenen Arbeit bestätigt die Geschwindigkeit der GPUs.</translation>
    </message>
    <message>
        <source>Counsel confirms that the plan meets the requirement “%1”.</source>
        <translation>Die Rechtsberatung bestätigt, dass der Plan die Anforderung „%1“ erfüllt.</translation>
    </message>
    <message>
        <source>Counterparty: %1.</source>
        <translation>Vertragspartner: %1.</translation>
    </message>
    <message>
        <source>Who may sign: %1.</source>
        <translation>Zeichnungsberechtigt: %1.</translation>
    </message>
    <message>
        <source>Conditions: %1</source>
        <translation>Bedingungen: %1</translation>
    </message>
    <message>
        <source>The plan, its dates or its sum have changed since you wrote the resolution. Check your wording in the board report’s settings.</source>
        <translation>Der Plan, seine Termine oder seine Summe haben sich geändert, seit Sie den Beschluss verfasst haben. Prüfen Sie Ihren Wortlaut in den Einstellungen des Berichts.</translation>
    </message>
    <message>
        <source>How far prices and delays could be off is assumed, and not measured.</source>
        <translation>Wie weit Preise und Fristen abweichen können, ist angenommen und nicht gemessen.</translation>
    </message>
    <message>
        <source>For some inputs, how far they could be off is assumed, and not measured.</source>
        <translation>Bei einigen Eingaben ist die mögliche Abweichung angenommen und nicht gemessen.</translation>
    </message>
    <message>
        <source>Reruns waste %2 of the hours on %1</source>
        <translation>Wiederholungen kosten im Plan „%1“ %2 der Stunden</translation>
    </message>
    <message>
        <source>%1 GPUs, and %2 at peak</source>
        <translation>%1 GPUs, Spitze %2</translation>
    </message>
    <message>
        <source>Spend stays the same, so a lower utilization means a higher peak.</source>
        <translation>Die Ausgaben bleiben gleich, also bedeutet weniger Auslastung eine höhere Spitze.</translation>
    </message>
    <message>
        <source>The peak stays the same, so a lower utilization means less spend.</source>
        <translation>Die Spitze bleibt gleich, also bedeutet weniger Auslastung weniger Ausgaben.</translation>
    </message>
    <message>
        <source>Utilization stays the same, so more spend means a higher peak.</source>
        <translation>Die Auslastung bleibt gleich, also bedeuten mehr Ausgaben eine höhere Spitze.</translation>
    </message>
    <message>
        <source>Everything else stays the same.</source>
        <translation>Alles andere bleibt gleich.</translation>
    </message>
    <message>
        <source>Expected cost of a useful GPU-hour, at the same utilization</source>
        <translation>Erwartete Kosten einer nutzbaren GPU-Stunde, bei gleicher Auslastung</translation>
    </message>
    <message>
        <source>Expected cost, discounted, at the same peak</source>
        <translation>Erwartete Kosten, abgezinst, bei gleicher Spitze</translation>
    </message>
    <message>
        <source>Expected cost of the same work, discounted, at the same spend</source>
        <translation>Erwartete Kosten derselben Arbeit, bei gleichen Ausgaben</translation>
    </message>
    <message>
        <source>Present cost of a useful GPU-hour, at the same utilization</source>
        <translation>Barwert einer nutzbaren GPU-Stunde, bei gleicher Auslastung</translation>
    </message>
    <message>
        <source>Present (discounted) cost, at the same spend</source>
        <translation>Barwert, bei gleichen Ausgaben</translation>
    </message>
    <message>
        <source>Present (discounted) cost of the same work, at the same spend</source>
        <translation>Barwert derselben Arbeit, bei gleichen Ausgaben</translation>
    </message>
    <message>
        <source>Present (discounted) cost, at the same peak</source>
        <translation>Barwert, bei gleicher Spitze</translation>
    </message>
    <message>
        <source>What could happen</source>
        <translation>Was passieren könnte</translation>
    </message>
    <message>
        <source>The plan then costs</source>
        <translation>Der Plan kostet dann</translation>
    </message>
    <message>
        <source>Cheapest then</source>
        <translation>Dann am günstigsten</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>Dieser Plan</translation>
    </message>
    <message>
        <source>In the case “%1”, the plan costs %2, which is %3 more than “%4” would.</source>
        <translation>Im Fall „%1“ kostet der Plan %2, also %3 mehr als „%4“.</translation>
    </message>
    <message>
        <source>That is also the dearest case, at %1 above the plan.</source>
        <translation>Das ist auch der teuerste Fall, %1 über dem Plan.</translation>
    </message>
    <message>
        <source>The dearest case, “%1”, adds %2 and brings the cost to %3.</source>
        <translation>Der teuerste Fall, „%1“, erhöht die Kosten um %2 auf %3.</translation>
    </message>
    <message>
        <source>An API and self-hosting can be compared only for the same model, at the same precision and speed.</source>
        <translation>Eine API und Eigenbetrieb lassen sich nur für dasselbe Modell vergleichen, bei gleicher Genauigkeit und Geschwindigkeit.</translation>
    </message>
    <message>
        <source>One %1 is taken to do the work of %2, which only a test on the real work can confirm.</source>
        <translation>Es wird angenommen, dass eine %1 die Arbeit von %2 leistet, was nur ein Test mit der echten Arbeit bestätigen kann.</translation>
    </message>
    <message numerus="yes">
        <source>The hardware has %n month(s) of service left at the horizon, and is valued as if it stays in use.</source>
        <translation>
            <numerusform>Die Hardware hat am Horizont noch %n Monat Nutzungsdauer und wird bewertet, als bliebe sie in Betrieb.</numerusform>
            <numerusform>Die Hardware hat am Horizont noch %n Monate Nutzungsdauer und wird bewertet, als bliebe sie in Betrieb.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The contract runs %n month(s) longer than this plan. If the GPUs are not needed then, it costs %1 more.</source>
        <translation>
            <numerusform>Der Vertrag läuft %n Monat länger als dieser Plan. Werden die GPUs dann nicht gebraucht, kostet er %1 mehr.</numerusform>
            <numerusform>Der Vertrag läuft %n Monate länger als dieser Plan. Werden die GPUs dann nicht gebraucht, kostet er %1 mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>The typed choices of overflow, work and month cost %1. There is a cheaper plan if they are left open.</source>
        <translation>Die fest gewählten Werte für Überlauf, Arbeit und Monat kosten %1. Bleiben sie offen, gibt es einen günstigeren Plan.</translation>
    </message>
    <message>
        <source>Pays back after %1</source>
        <translation>Amortisation: %1</translation>
    </message>
    <message>
        <source>Saved by %1</source>
        <translation>Gespart bis %1</translation>
    </message>
    <message>
        <source>Appendix: %1</source>
        <translation>Anhang: %1</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Appendices</source>
        <translation>Anhänge</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a word and its meaning</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The rules of thumb lean to leased or owned GPUs, as this plan does.</source>
        <translation>Die Faustregeln sprechen für gemietete oder eigene GPUs, wie dieser Plan.</translation>
    </message>
    <message>
        <source>The runner-up’s price is a guess.</source>
        <translation>Der Preis der zweitbesten Option ist eine Annahme.</translation>
    </message>
    <message>
        <source>Whole servers that nobody else uses, leased for a fixed term or owned.</source>
        <translation>Ganze Server, die niemand sonst nutzt, für eine feste Laufzeit gemietet oder gekauft.</translation>
    </message>
    <message>
        <source>newly committed</source>
        <translation>neu gebunden</translation>
    </message>
    <message>
        <source>It would not be the cheapest anyway.</source>
        <translation>Sie wäre ohnehin nicht die günstigste.</translation>
    </message>
    <message>
        <source>Keep today’s fleet as it is</source>
        <translation>Die heutige Flotte so lassen, wie sie ist</translation>
    </message>
    <message>
        <source>%1 on “%2”</source>
        <comment>a price and an option</comment>
        <translation>%1 bei „%2“</translation>
    </message>
    <message>
        <source>It covers the order and the move. Staff and whatever is billed by use come on top.</source>
        <translation>Er deckt die Bestellung und den Umzug. Personal und alles, was nach Nutzung berechnet wird, kommen hinzu.</translation>
    </message>
    <message>
        <source>The grant is awarded.</source>
        <translation>Der Zuschuss wird bewilligt.</translation>
    </message>
    <message>
        <source>The loan is agreed on these terms.</source>
        <translation>Der Kredit wird zu diesen Konditionen vereinbart.</translation>
    </message>
    <message>
        <source>Self-hosting all of it pays from about %1 tokens a month.</source>
        <translation>Alles selbst zu betreiben lohnt sich ab etwa %1 Token im Monat.</translation>
    </message>
    <message>
        <source>The verdict rests on a guess: “%1” is %2. If it were %3, %4 would win.</source>
        <translation>Die Empfehlung beruht auf einer Annahme: „%1“ ist %2. Bei %3 würde %4 gewinnen.</translation>
    </message>
    <message>
        <source>Paying twice while the work moves</source>
        <translation>Doppelte Zahlung während des Umzugs</translation>
    </message>
    <message>
        <source>Rent owed on running contracts</source>
        <translation>Offene Miete aus laufenden Verträgen</translation>
    </message>
    <message>
        <source>The export lacks the rows that cancel the list price of hours under a savings plan, so those hours are counted at the plan’s price. Any part of the plan that went unused may be missing too.</source>
        <translation>Im Export fehlen die Zeilen, die den Listenpreis der Stunden unter einem Savings Plan wieder abziehen. Diese Stunden zählen daher zum Preis des Plans. Auch ein ungenutzter Teil des Plans kann fehlen.</translation>
    </message>
    <message>
        <source>Signed. The plan cost %1, and %2 is still to pay. What is paid at signature no longer counts, and prices are now fixed as typed.</source>
        <translation>Unterschrieben. Der Plan kostete %1, und %2 sind noch zu zahlen. Was bei Unterschrift gezahlt wird, zählt nicht mehr mit, und die Preise stehen nun wie eingegeben fest.</translation>
    </message>
    <message>
        <source>This plan costs %1 more than staying put.</source>
        <translation>Dieser Plan kostet %1 mehr als der Status quo.</translation>
    </message>
    <message>
        <source>If the forecast comes true, it takes %1 more cash until the signed term or the horizon ends.</source>
        <translation>Tritt die Prognose ein, erfordert er bis zum Ende der Laufzeit oder des Horizonts %1 mehr an Zahlungen.</translation>
    </message>
    <message>
        <source>Contracts that are already running still owe %1.</source>
        <translation>Aus bereits laufenden Verträgen sind noch %1 offen.</translation>
    </message>
    <message>
        <source>Newly committed</source>
        <translation>Neu gebunden</translation>
    </message>
    <message>
        <source>Sum not to exceed: %1, which is %2 at that price plus a contingency of %3.</source>
        <translation>Höchstbetrag: %1, also %2 zu diesem Preis zuzüglich eines Puffers von %3.</translation>
    </message>
    <message>
        <source>With the peaks left on an API, it already pays at %1.</source>
        <translation>Bleiben die Spitzen bei einer API, lohnt es sich schon bei %1.</translation>
    </message>
    <message>
        <source>The costs expect the price of %1 to follow the market until it is signed, from %2 to %3.</source>
        <translation>Die Kosten setzen voraus, dass der Preis von %1 bis zur Unterschrift dem Markt folgt, von %2 auf %3.</translation>
    </message>
    <message>
        <source>Self-hosting all pays</source>
        <translation>Alles selbst hosten lohnt</translation>
    </message>
    <message>
        <source>Uncertain demand</source>
        <translation>Unsichere Nachfrage</translation>
    </message>
    <message>
        <source>“%1” can take its GPUs back at any moment, so the cost allows for losing %2 of the hours there.</source>
        <translation>„%1“ kann seine GPUs jederzeit zurücknehmen. Die Kosten rechnen daher damit, dass dort %2 der Stunden verloren gehen.</translation>
    </message>
    <message>
        <source>That plan runs %1 of the work on %2.</source>
        <translation>In diesem Plan laufen %1 der Arbeit bei %2.</translation>
    </message>
    <message>
        <source>Full-time engineers to run its plan</source>
        <translation>Vollzeit-Ingenieure für den Betrieb ihres Plans</translation>
    </message>
    <message>
        <source>“Data and fees” rests on assumed storage and egress, and on no bill of yours. Type your own under Options, All inputs.</source>
        <translation>„Daten und Gebühren“ beruht auf angenommenem Speicher und Egress, nicht auf Ihrer Rechnung. Geben Sie eigene Werte unter Optionen, Alle Eingaben ein.</translation>
    </message>
    <message>
        <source>A price that falls by a further %1 each year, on top of the quoted steps</source>
        <translation>Ein Preis, der zusätzlich zu den angebotenen Stufen jedes Jahr um weitere %1 sinkt</translation>
    </message>
    <message>
        <source>Give up %1 early, and keep the rest</source>
        <translation>%1 vorzeitig aufgeben und den Rest behalten</translation>
    </message>
    <message>
        <source>%1 at first</source>
        <translation>anfangs %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 after %n month(s)</source>
        <translation>
            <numerusform>nach %n Monat %1</numerusform>
            <numerusform>nach %n Monaten %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Of that price, we pay %1.</source>
        <translation>Von diesem Preis zahlen wir %1.</translation>
    </message>
    <message>
        <source>Of the GPUs, we take and pay for %1.</source>
        <translation>Von den GPUs nehmen wir %1 ab und bezahlen sie.</translation>
    </message>
    <message>
        <source>%1 later, if renewed</source>
        <translation>%1 danach, bei Verlängerung</translation>
    </message>
</context>
<context>
    <name>rackoner::AccountsView</name>
    <message>
        <source>By fiscal year</source>
        <translation>Nach Geschäftsjahr</translation>
    </message>
    <message>
        <source>Click any sum to see its formula</source>
        <translation>Ein Klick auf einen Betrag zeigt seine Formel</translation>
    </message>
    <message>
        <source>Your accounts</source>
        <translation>Ihre Rechnungslegung</translation>
    </message>
    <message>
        <source>Leases are discounted at the borrowing rate or, without one, at the discount rate</source>
        <translation>Leasing wird mit dem Fremdkapitalzins abgezinst, ersatzweise mit dem Kalkulationszins</translation>
    </message>
    <message>
        <source>Which contracts are leases</source>
        <translation>Welche Verträge Leasing sind</translation>
    </message>
    <message>
        <source>Bare metal for over 12 months probably is, and a savings plan is not. Ask your accountant</source>
        <translation>Bare Metal für über 12 Monate wohl ja, ein Sparplan nicht. Fragen Sie Ihren Steuerberater</translation>
    </message>
</context>
<context>
    <name>rackoner::AdoptionForm</name>
    <message>
        <source>Where the demand goes</source>
        <translation>Wohin der Bedarf übernommen wird</translation>
    </message>
    <message>
        <source>Replace the demand of %1</source>
        <translation>Bedarf von %1 ersetzen</translation>
    </message>
    <message>
        <source>Within a day, use is</source>
        <translation>Nutzung im Tagesverlauf</translation>
    </message>
    <message>
        <source>The GPUs were paid for</source>
        <translation>Zahlungsart der GPUs</translation>
    </message>
    <message>
        <source>A GPU-hour’s price under the commitment</source>
        <translation>Preis einer GPU-Stunde unter dem Commitment</translation>
    </message>
    <message>
        <source>The commitment’s last month</source>
        <translation>Letzter Monat des Commitments</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>rackoner::BillView</name>
    <message>
        <source>The first month’s bill</source>
        <translation>Die Rechnung des ersten Monats</translation>
    </message>
    <message>
        <source>What ends when</source>
        <translation>Was wann endet</translation>
    </message>
    <message>
        <source>Solid: signed or paid for. Pale: renewed if you stay put. Hatched: paid by the hour</source>
        <translation>Voll: unterschrieben oder bezahlt. Blass: im Status quo erneuert. Schraffiert: nach Stunden bezahlt</translation>
    </message>
    <message>
        <source>What providers, colocation and power would invoice if you stay put. Staff and what was paid earlier are not in it</source>
        <translation>Was Anbieter, Colocation und Strom im Status quo berechnen würden. Personal und früher Gezahltes sind nicht enthalten</translation>
    </message>
</context>
<context>
    <name>rackoner::BriefDialog</name>
    <message>
        <source>Copy for outsiders</source>
        <translation>Fassung für Außenstehende</translation>
    </message>
    <message>
        <source>This tells a vendor or a landlord what you need. Tick an option to add its size and term, without its name. Then tick any of its prices that they may see.</source>
        <translation>Dies sagt einem Anbieter oder Vermieter, was Sie brauchen. Haken Sie eine Option an, um Größe und Laufzeit ohne ihren Namen aufzunehmen. Haken Sie dann die Preise an, die er sehen darf.</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern…</translation>
    </message>
    <message>
        <source>The PDF holds what you see here, and nothing else.</source>
        <translation>Das PDF enthält, was Sie hier sehen, und sonst nichts.</translation>
    </message>
</context>
<context>
    <name>rackoner::CashView</name>
    <message>
        <source>Why they differ</source>
        <translation>Warum sie sich unterscheiden</translation>
    </message>
    <message>
        <source>What an owned hour really costs</source>
        <translation>Was eine Stunde auf eigener Hardware wirklich kostet</translation>
    </message>
    <message>
        <source>From the naive figure to the cost of a useful GPU-hour</source>
        <translation>Von der naiven Zahl zu den Kosten einer GPU-Nutzstunde</translation>
    </message>
    <message>
        <source>In present cost. Click a step to see how it comes about</source>
        <translation>Als Barwert. Ein Klick auf einen Schritt zeigt, wie er zustande kommt</translation>
    </message>
    <message>
        <source>Month by month</source>
        <translation>Monat für Monat</translation>
    </message>
    <message>
        <source>Cash, not discounted. An order is paid as the month before it ends, and the last month includes the closing. Click any sum to see its formula</source>
        <translation>Zahlungen, nicht abgezinst. Eine Bestellung wird am Ende des Vormonats bezahlt, und der letzte Monat enthält die Schlussabrechnung. Ein Klick auf einen Betrag zeigt seine Formel</translation>
    </message>
</context>
<context>
    <name>rackoner::CatalogView</name>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>GPUs, providers and tiers</source>
        <translation>GPUs, Anbieter und Klassen</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>Instanztypen</translation>
    </message>
    <message>
        <source>Search providers and sources</source>
        <translation>Anbieter und Quellen durchsuchen</translation>
    </message>
    <message>
        <source>Any GPU</source>
        <translation>Alle GPUs</translation>
    </message>
    <message>
        <source>Any region</source>
        <translation>Alle Regionen</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>Any compliance</source>
        <translation>Jede Compliance</translation>
    </message>
    <message>
        <source>Add your own quote…</source>
        <translation>Eigenes Angebot…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import prices</source>
        <translation>Preise importieren</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Check against the catalog…</source>
        <translation>Mit Katalog abgleichen…</translation>
    </message>
    <message>
        <source>Add as an option</source>
        <translation>Als Option hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n price(s). An option made from one also gets estimates for storage, staff and reliability, each with its source.</source>
        <translation>
            <numerusform>%n Preis. Eine daraus erstellte Option erhält auch Schätzungen für Speicher, Personal und Zuverlässigkeit, jeweils mit Quelle.</numerusform>
            <numerusform>%n Preise. Eine daraus erstellte Option erhält auch Schätzungen für Speicher, Personal und Zuverlässigkeit, jeweils mit Quelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Option hinzufügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Delete all imported prices</source>
        <translation>Alle importierten Preise löschen</translation>
    </message>
    <message>
        <source>Delete the quote from %1?</source>
        <translation>Das Angebot von %1 löschen?</translation>
    </message>
    <message>
        <source>This cannot be undone. Options that were made from it stay as they are.</source>
        <translation>Dies lässt sich nicht rückgängig machen. Daraus erstellte Optionen bleiben unverändert.</translation>
    </message>
    <message>
        <source>%1 is now an option. Its inputs are under “All inputs”.</source>
        <translation>%1 ist jetzt eine Option. Ihre Eingaben stehen unter „Alle Eingaben“.</translation>
    </message>
</context>
<context>
    <name>rackoner::Chart</name>
    <message>
        <source>Show the Chart as a Table</source>
        <translation>Diagramm als Tabelle zeigen</translation>
    </message>
</context>
<context>
    <name>rackoner::ChartCard</name>
    <message>
        <source>Cumulative cash</source>
        <translation>Kumulierte Zahlungen</translation>
    </message>
    <message>
        <source>Cost by line</source>
        <translation>Kosten nach Kostenart</translation>
    </message>
    <message>
        <source>Demand against capacity</source>
        <translation>Bedarf und Kapazität</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Spend cannot move while the price paid is 0</source>
        <translation>Die Ausgaben lassen sich nicht ändern, solange der gezahlte Preis 0 ist</translation>
    </message>
    <message>
        <source>From now, not discounted. The last step settles what is left</source>
        <translation>Ab jetzt, nicht abgezinst. Der letzte Schritt rechnet den Rest ab</translation>
    </message>
    <message>
        <source>Present cost. The grey lines are the ghost, “%1”</source>
        <translation>Barwert. Die grauen Linien sind der Schatten „%1“</translation>
    </message>
    <message>
        <source>Present cost. GPU-hours are useful, lost to reruns, or idle</source>
        <translation>Barwert. GPU-Stunden sind produktiv, durch Wiederholung verloren oder ungenutzt</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Wird aktualisiert…</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n option(s)</source>
        <translation>
            <numerusform>%1 von %n Option</numerusform>
            <numerusform>%1 von %n Optionen</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1 at %2</source>
        <translation>Mit %1 bei %2</translation>
    </message>
    <message>
        <source>The plan over time</source>
        <translation>Der Plan im Zeitverlauf</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a plan, and how to read its chart</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Cash saved against today</source>
        <translation>Ersparnis gegenüber heute</translation>
    </message>
    <message>
        <source>Added up over time, as planned and not discounted</source>
        <translation>Über die Zeit summiert, wie geplant und nicht abgezinst</translation>
    </message>
</context>
<context>
    <name>rackoner::ColumnPreview</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>What “%1” holds</source>
        <translation>Inhalt von „%1“</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
</context>
<context>
    <name>rackoner::ComparePage</name>
    <message>
        <source>Take the files away</source>
        <translation>Dateien entfernen</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Verdicts, and the inputs that differ</source>
        <translation>Empfehlungen und abweichende Eingaben</translation>
    </message>
    <message>
        <source>Compare with a scenario</source>
        <translation>Mit einem Szenario vergleichen</translation>
    </message>
    <message>
        <source>What each difference is worth</source>
        <translation>Was jeder Unterschied ausmacht</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Die Datei kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Pin a what-if under the sliders, or add a file, to compare with.</source>
        <translation>Merken Sie zum Vergleichen unter den Reglern eine Variante, oder fügen Sie eine Datei hinzu.</translation>
    </message>
    <message>
        <source>Inputs that differ</source>
        <translation>Abweichende Eingaben</translation>
    </message>
    <message>
        <source>Each case has its options sized afresh. To sign for one demand and meet another, add a stress on the Risk page.</source>
        <translation>Jeder Fall wird neu dimensioniert. Weicht der Bedarf erst nach dem Abschluss ab, fügen Sie unter „Risiko“ einen Stresstest hinzu.</translation>
    </message>
</context>
<context>
    <name>rackoner::CostBars</name>
    <message>
        <source>%1: %2 present cost</source>
        <translation>%1: %2 Barwert</translation>
    </message>
</context>
<context>
    <name>rackoner::CrashRecovery</name>
    <message>
        <source>Unsaved work would not survive a crash, so save often. %1</source>
        <translation>Ungespeicherte Arbeit ginge bei einem Absturz verloren. Speichern Sie daher oft. %1</translation>
    </message>
</context>
<context>
    <name>rackoner::DemandView</name>
    <message>
        <source>Average GPUs by hour of the week</source>
        <translation>GPUs im Mittel nach Stunde der Woche</translation>
    </message>
    <message>
        <source>GPUs by share of the time</source>
        <translation>GPUs nach Zeitanteil</translation>
    </message>
    <message>
        <source>GPUs over time</source>
        <translation>GPUs im Zeitverlauf</translation>
    </message>
</context>
<context>
    <name>rackoner::Document</name>
    <message>
        <source>scenario</source>
        <comment>a file name</comment>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Your spend stays at %1 a month, so with this discount it buys %2 and not %3. To keep the GPUs instead, undo this and switch the padlock to “Same peak”.</source>
        <translation>Ihre Ausgaben bleiben bei %1 im Monat und kaufen mit diesem Rabatt %2 statt %3. Um stattdessen die GPUs zu halten, machen Sie dies rückgängig und stellen das Schloss auf „Spitze fest“.</translation>
    </message>
</context>
<context>
    <name>rackoner::ExplainDialog</name>
    <message>
        <source>Explain this number</source>
        <translation>Diese Zahl erklären</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>How it comes about</source>
        <translation>Herleitung</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Click a row to open it. Inputs are blue: click one to edit it.</source>
        <translation>Klicken Sie auf eine Zeile, um sie zu öffnen. Eingaben sind blau und lassen sich per Klick bearbeiten.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a number’s name and its value</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rackoner::ExportActions</name>
    <message>
        <source>Printing the board report…</source>
        <translation>Vorstandsbericht wird gedruckt…</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>„%1“ wird geschrieben…</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>„%1“ ist gespeichert.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>Der Export ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save the board report</source>
        <translation>Vorstandsbericht speichern</translation>
    </message>
    <message>
        <source>Export the workbook</source>
        <translation>Arbeitsmappe exportieren</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel-Arbeitsmappen (*.xlsx)</translation>
    </message>
    <message>
        <source>Export the ledger</source>
        <translation>Kostenplan exportieren</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV-Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Save the copy for outsiders</source>
        <translation>Fassung für Außenstehende speichern</translation>
    </message>
    <message>
        <source>GPU requirements</source>
        <comment>a file name</comment>
        <translation>GPU-Bedarf</translation>
    </message>
    <message>
        <source>Should your notes go into the workbook?</source>
        <translation>Sollen Ihre Notizen in die Arbeitsmappe?</translation>
    </message>
    <message>
        <source>It always holds every input and price. These would go with them:</source>
        <translation>Sie enthält immer alle Eingaben und Preise. Hinzu kämen:</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Include Them</source>
        <translation>Aufnehmen</translation>
    </message>
</context>
<context>
    <name>rackoner::FileActions</name>
    <message>
        <source>Restore a revision</source>
        <translation>Revision wiederherstellen</translation>
    </message>
    <message>
        <source>The file is saved, but the library has no revision of it. %1</source>
        <translation>Die Datei ist gespeichert, aber die Bibliothek hat keine Revision davon. %1</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>Szenario öffnen</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Die Datei kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>This is the scenario from the report “%1”. Saving it makes a new file.</source>
        <translation>Dies ist das Szenario aus dem Bericht „%1“. Beim Speichern entsteht eine neue Datei.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>“%1” has changed on disk.</source>
        <translation>„%1“ wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Something else has written to it since you opened or saved it. Overwriting it loses those changes.</source>
        <translation>Seit Sie die Datei geöffnet oder gespeichert haben, wurde sie anderweitig geändert. Beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The scenario could not be saved.</source>
        <translation>Das Szenario konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Save the changes to this scenario?</source>
        <translation>Änderungen an diesem Szenario speichern?</translation>
    </message>
    <message>
        <source>They are lost unless you save them.</source>
        <translation>Wenn Sie nicht speichern, gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Rackoner did not close properly. This is your unsaved work from %1.</source>
        <translation>Rackoner wurde nicht ordnungsgemäß beendet. Dies ist Ihre ungespeicherte Arbeit (Stand: %1).</translation>
    </message>
    <message>
        <source>Rackoner did not close properly, and has unsaved work from %1.</source>
        <translation>Rackoner wurde nicht ordnungsgemäß beendet. Es gibt ungespeicherte Arbeit (Stand: %1).</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) in this file seem to be misspelt.</source>
        <translation>
            <numerusform>%n Schlüssel in dieser Datei scheint falsch geschrieben zu sein.</numerusform>
            <numerusform>%n Schlüssel in dieser Datei scheinen falsch geschrieben zu sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>A misspelt key counts for nothing, which can change the verdict. The file changes only when you save.</source>
        <translation>Ein falsch geschriebener Schlüssel zählt nicht, was die Empfehlung ändern kann. Die Datei ändert sich erst beim Speichern.</translation>
    </message>
    <message>
        <source>Correct and Open</source>
        <translation>Korrigieren und öffnen</translation>
    </message>
    <message>
        <source>Open Uncorrected</source>
        <translation>Unkorrigiert öffnen</translation>
    </message>
    <message>
        <source>Some keys in this file need a look. They are kept when you save.</source>
        <translation>Einige Schlüssel in dieser Datei sollten Sie prüfen. Sie bleiben beim Speichern erhalten.</translation>
    </message>
</context>
<context>
    <name>rackoner::ForecastDialog</name>
    <message>
        <source>Demand over time: %1</source>
        <translation>Bedarf im Zeitverlauf: %1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A yearly rate</source>
        <translation>Eine Jahresrate</translation>
    </message>
    <message>
        <source>In phases</source>
        <translation>In Phasen</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>Pro Monat</translation>
    </message>
    <message>
        <source>Campaign dates</source>
        <translation>Kampagnentermine</translation>
    </message>
    <message>
        <source>GPUs, stored data and egress all grow at one rate. A negative rate makes them shrink.</source>
        <translation>GPUs, gespeicherte Daten und Egress wachsen mit derselben Rate. Eine negative Rate lässt sie schrumpfen.</translation>
    </message>
    <message>
        <source>Growth in a year</source>
        <translation>Wachstum pro Jahr</translation>
    </message>
    <message>
        <source>After that, growth in a year (0% is flat). Stored data always follows this rate</source>
        <translation>Danach Wachstum pro Jahr (0 % ist gleichbleibend). Gespeicherte Daten folgen immer dieser Rate</translation>
    </message>
    <message>
        <source>Growth in a month</source>
        <translation>Wachstum pro Monat</translation>
    </message>
    <message>
        <source>For so many months</source>
        <translation>Für so viele Monate</translation>
    </message>
    <message>
        <source>%1 has the average that you entered. Each phase follows the one before.</source>
        <translation>%1 hat den eingegebenen Durchschnitt. Jede Phase folgt auf die vorige.</translation>
    </message>
    <message>
        <source>GPUs on average</source>
        <translation>GPUs im Durchschnitt</translation>
    </message>
    <message>
        <source>Paste from a spreadsheet</source>
        <translation>Aus einer Tabelle einfügen</translation>
    </message>
    <message>
        <source>Type the GPUs for as many months as you know, or paste a column or a row, with or without its months.</source>
        <translation>Geben Sie die GPUs für so viele Monate ein, wie Sie kennen, oder fügen Sie eine Spalte oder Zeile ein, mit oder ohne Monate.</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Beginnt in</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>A campaign runs only in these weeks, and its average is that while it runs. With no dates, the work runs all the time.</source>
        <translation>Eine Kampagne läuft nur in diesen Wochen, und ihr Durchschnitt gilt, während sie läuft. Ohne Termine läuft die Arbeit ständig.</translation>
    </message>
    <message>
        <source>Demand over time</source>
        <translation>Bedarf im Zeitverlauf</translation>
    </message>
</context>
<context>
    <name>rackoner::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>rackoner::FundingView</name>
    <message>
        <source>A capital grant…</source>
        <translation>Investitionszuschuss…</translation>
    </message>
    <message>
        <source>A university’s overhead…</source>
        <translation>Hochschul-Gemeinkosten…</translation>
    </message>
    <message>
        <source>What it takes, and what it returns</source>
        <translation>Was der Plan braucht und was er bringt</translation>
    </message>
    <message>
        <source>Peak funding is the most by which this plan has paid more than the other. Click any number to see its formula</source>
        <translation>Der maximale Kapitalbedarf ist der größte Betrag, den dieser Plan mehr gezahlt hat als der andere. Ein Klick auf eine Zahl zeigt ihre Formel</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>Runway</translation>
    </message>
    <message>
        <source>How long the cash on hand lasts under each plan, if the forecast comes true</source>
        <translation>Wie lange die liquiden Mittel bei jedem Plan reichen, wenn die Prognose eintritt</translation>
    </message>
    <message>
        <source>Grants and overhead</source>
        <translation>Zuschüsse und Gemeinkosten</translation>
    </message>
    <message>
        <source>They become extra costs of the options, where you can change them</source>
        <translation>Sie werden zu Zusatzkosten der Optionen und lassen sich dort ändern</translation>
    </message>
    <message>
        <source>A capital grant</source>
        <translation>Investitionszuschuss</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>No option buys hardware. Add one on the Options page.</source>
        <translation>Keine Option kauft Hardware. Fügen Sie auf der Seite „Optionen“ eine hinzu.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>A university’s overhead</source>
        <translation>Hochschul-Gemeinkosten</translation>
    </message>
    <message>
        <source>Universities charge about half again on what is rented, and nothing on equipment. Some waive it. Type 0 to remove it.</source>
        <translation>Hochschulen schlagen auf Gemietetes etwa die Hälfte auf, auf Geräte nichts. Manche verzichten darauf. Geben Sie zum Entfernen 0 ein.</translation>
    </message>
    <message>
        <source>Share of the bill</source>
        <translation>Anteil der Rechnung</translation>
    </message>
    <message>
        <source>It pays for the first purchase, and for nothing else. Type 0 to remove a grant.</source>
        <translation>Er bezahlt den ersten Kauf und sonst nichts. Geben Sie 0 ein, um einen Zuschuss zu entfernen.</translation>
    </message>
</context>
<context>
    <name>rackoner::GoodputView</name>
    <message>
        <source>Use the best interval</source>
        <translation>Bestes Intervall verwenden</translation>
    </message>
    <message>
        <source>On every option, today’s too. The useful work stays the same, so today’s GPUs and spend fall.</source>
        <translation>Bei jeder Option, auch der heutigen. Die Nutzarbeit bleibt gleich, daher sinken die heutigen GPUs und Ausgaben.</translation>
    </message>
    <message>
        <source>Goodput against job size</source>
        <translation>Goodput nach Jobgröße</translation>
    </message>
    <message>
        <source>GPUs in one job, as if the fleet were large enough</source>
        <translation>GPUs in einem Job, als wäre die Flotte groß genug</translation>
    </message>
    <message>
        <source>Goodput against checkpoint interval</source>
        <translation>Goodput nach Checkpoint-Intervall</translation>
    </message>
    <message>
        <source>On the chosen option</source>
        <translation>Bei der gewählten Option</translation>
    </message>
    <message>
        <source>The job and its checkpoints</source>
        <translation>Der Job und seine Checkpoints</translation>
    </message>
    <message>
        <source>A checkpoint’s size and the option’s storage throughput, if both are given, replace the write time</source>
        <translation>Sind Checkpoint-Größe und Speicherdurchsatz der Option beide angegeben, ersetzen sie die Schreibzeit</translation>
    </message>
</context>
<context>
    <name>rackoner::GridCard</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>All inputs…</source>
        <translation>Alle Eingaben…</translation>
    </message>
</context>
<context>
    <name>rackoner::HeaderBar</name>
    <message>
        <source>Untitled scenario</source>
        <translation>Unbenanntes Szenario</translation>
    </message>
    <message>
        <source>Save •</source>
        <translation>Speichern •</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Board report</source>
        <translation>Vorstandsbericht</translation>
    </message>
    <message>
        <source>Start your own…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
</context>
<context>
    <name>rackoner::HoldingsView</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a holding</source>
        <translation>Bestand hinzufügen</translation>
    </message>
    <message>
        <source>One of the options</source>
        <translation>Eine der Optionen</translation>
    </message>
    <message>
        <source>In use today</source>
        <translation>Heute genutzt</translation>
    </message>
    <message>
        <source>Work fills contracts and your own hardware first, and then what is paid by the hour. Values in italics are estimates.</source>
        <translation>Die Arbeit füllt zuerst Verträge und eigene Hardware, dann das nach Stunden Bezahlte. Kursive Werte sind Schätzungen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>GPU-Modell</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Endet</translation>
    </message>
    <message>
        <source>Serves</source>
        <translation>Bedient</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>Nach Bedarf</translation>
    </message>
    <message>
        <source>Up for renewal</source>
        <translation>Erneuerung steht an</translation>
    </message>
    <message>
        <source>No term</source>
        <translation>Keine Laufzeit</translation>
    </message>
    <message>
        <source>Not in use: keep it as an option</source>
        <translation>Nicht genutzt: als Option behalten</translation>
    </message>
    <message>
        <source>Remove a holding</source>
        <translation>Bestand entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1, at the price of a new node</source>
        <translation>%1, zum Neupreis eines Knotens</translation>
    </message>
    <message>
        <source>%1, priced by the GPU-hour</source>
        <translation>%1, Preis je GPU-Stunde</translation>
    </message>
    <message>
        <source>%1, priced by the node-hour</source>
        <translation>%1, Preis je Knotenstunde</translation>
    </message>
    <message>
        <source>%1, priced by the node-month</source>
        <translation>%1, Preis je Knotenmonat</translation>
    </message>
    <message>
        <source>Usable until</source>
        <translation>Gültig bis</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Ohne Ende</translation>
    </message>
    <message>
        <source>Bought in</source>
        <translation>Gekauft im</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>%1, at the price of its output</source>
        <translation>%1, zum Preis der Ausgabe</translation>
    </message>
</context>
<context>
    <name>rackoner::ImportDialog</name>
    <message>
        <source>Measure demand</source>
        <translation>Bedarf messen</translation>
    </message>
    <message>
        <source>Use this demand</source>
        <translation>Diesen Bedarf verwenden</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add the unknown instance type…</source>
        <translation>Unbekannten Instanztyp hinzufügen…</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>Was zählt</translation>
    </message>
    <message>
        <source>Into the scenario</source>
        <translation>Ins Szenario</translation>
    </message>
    <message>
        <source>How the files are read</source>
        <translation>Wie die Dateien gelesen werden</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop files or a folder here</source>
        <translation>Dateien oder einen Ordner hier ablegen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>There is a choice to make</source>
        <translation>Eine Auswahl ist nötig</translation>
    </message>
    <message>
        <source>Nothing was read</source>
        <translation>Es wurde nichts gelesen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Was gelesen wurde</translation>
    </message>
    <message>
        <source>One or many, plain or packed. They are read on this computer, and only totals and the demand curve go into the scenario.</source>
        <translation>Eine oder mehrere, auch gepackt. Sie werden auf diesem Computer gelesen, und nur Summen und die Bedarfskurve gehen in das Szenario ein.</translation>
    </message>
</context>
<context>
    <name>rackoner::ImportSession</name>
    <message>
        <source>The import was stopped. Nothing has changed.</source>
        <translation>Der Import wurde gestoppt. Es hat sich nichts geändert.</translation>
    </message>
</context>
<context>
    <name>rackoner::InputControl</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Choose from the catalog</source>
        <translation>Aus dem Katalog wählen</translation>
    </message>
    <message>
        <source>Let Rackoner choose</source>
        <translation>Rackoner wählen lassen</translation>
    </message>
</context>
<context>
    <name>rackoner::InputEditor</name>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Use as extras</source>
        <translation>Als Zubehör ansetzen</translation>
    </message>
    <message>
        <source>A single node needs no fabric.</source>
        <translation>Ein einzelner Knoten braucht keine Fabric.</translation>
    </message>
    <message>
        <source>A non-blocking fabric takes %1 ports, %2 switches and %3 cables, for %4: %5 of the nodes’ price. A node’s price may already include it.</source>
        <translation>Eine blockierungsfreie Fabric braucht %1 Ports, %2 Switches und %3 Kabel für %4, also %5 des Knotenpreises. Sie kann im Preis eines Knotens bereits enthalten sein.</translation>
    </message>
</context>
<context>
    <name>rackoner::InputsView</name>
    <message>
        <source>Workloads and options</source>
        <translation>Workloads und Optionen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>A vendor’s quote</source>
        <translation>Angebot eines Anbieters</translation>
    </message>
    <message>
        <source>Add a quote</source>
        <translation>Angebot hinzufügen</translation>
    </message>
    <message>
        <source>An option from the catalog…</source>
        <translation>Option aus dem Katalog…</translation>
    </message>
    <message>
        <source>A workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>Workload hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>No reason given</source>
        <translation>Kein Grund angegeben</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Money, team and requirements</source>
        <translation>Geld, Team und Anforderungen</translation>
    </message>
    <message>
        <source>Work: %1</source>
        <translation>Arbeit: %1</translation>
    </message>
    <message>
        <source>Rule in</source>
        <translation>Zulassen</translation>
    </message>
    <message>
        <source>Rule out</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>rackoner::JobView</name>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message numerus="yes">
        <source>About %n second(s) left</source>
        <translation>
            <numerusform>Noch etwa %n Sekunde</numerusform>
            <numerusform>Noch etwa %n Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s) left</source>
        <translation>
            <numerusform>Noch etwa %n Minute</numerusform>
            <numerusform>Noch etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Cancelled, so this is out of date</source>
        <translation>Abgebrochen, daher nicht aktuell</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Neu berechnen</translation>
    </message>
</context>
<context>
    <name>rackoner::LibraryDialog</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Changes since the save before it</source>
        <translation>Änderungen seit dem vorigen Speichern</translation>
    </message>
    <message>
        <source>Differences from the open scenario</source>
        <translation>Unterschiede zum geöffneten Szenario</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Present cost</source>
        <translation>Barwert</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>Search titles, files and verdicts</source>
        <translation>Titel, Dateien und Empfehlungen durchsuchen</translation>
    </message>
    <message>
        <source>Every save keeps a revision here. Restoring one puts it into the window, and changes no file until you save.</source>
        <translation>Jedes Speichern legt hier eine Revision ab. Das Wiederherstellen lädt sie ins Fenster und ändert keine Datei, bis Sie speichern.</translation>
    </message>
    <message>
        <source>No revision is found.</source>
        <translation>Keine Revision gefunden.</translation>
    </message>
    <message>
        <source>This is the file’s first revision.</source>
        <translation>Dies ist die erste Revision der Datei.</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n Unterschied</numerusform>
            <numerusform>%n Unterschiede</numerusform>
        </translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
</context>
<context>
    <name>rackoner::ListEditor</name>
    <message>
        <source>Add a row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Etwa %1</translation>
    </message>
</context>
<context>
    <name>rackoner::LoansView</name>
    <message>
        <source>The schedule</source>
        <translation>Tilgungsplan</translation>
    </message>
    <message>
        <source>Of all loans in this plan. Click any sum to see its formula</source>
        <translation>Für alle Darlehen dieses Plans. Ein Klick auf einen Betrag zeigt seine Formel</translation>
    </message>
    <message>
        <source>Usual terms</source>
        <translation>Übliche Konditionen</translation>
    </message>
    <message>
        <source>This plan buys no hardware. Choose one that does, above.</source>
        <translation>Dieser Plan kauft keine Hardware. Wählen Sie oben einen, der welche kauft.</translation>
    </message>
    <message>
        <source>Loan or finance lease</source>
        <translation>Darlehen oder Finanzierungsleasing</translation>
    </message>
    <message>
        <source>Your country</source>
        <translation>Ihr Land</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>It counts for every plan. The presets are a start: your accountant has the last word</source>
        <translation>Sie gelten für jeden Plan. Die Vorgaben sind ein Anfang: Das letzte Wort hat Ihr Steuerberater</translation>
    </message>
</context>
<context>
    <name>rackoner::LossesView</name>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Hyperscaler</source>
        <translation>Hyperscaler</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Self-run</source>
        <translation>Eigenbetrieb</translation>
    </message>
    <message>
        <source>Where the lost hours go</source>
        <translation>Wo die Stunden verloren gehen</translation>
    </message>
    <message>
        <source>As a share of the GPU-hours that the work takes</source>
        <translation>Als Anteil der GPU-Stunden, die die Arbeit braucht</translation>
    </message>
    <message>
        <source>Useful work on each option</source>
        <translation>Nutzarbeit je Option</translation>
    </message>
    <message>
        <source>Goodput is the share of working GPUs’ hours that does useful work. Losses are a month’s, spares included</source>
        <translation>Goodput ist der Anteil an den Stunden arbeitender GPUs, der Nutzarbeit leistet. Verluste gelten pro Monat, einschließlich Reserven</translation>
    </message>
    <message>
        <source>On the chosen option</source>
        <translation>Bei der gewählten Option</translation>
    </message>
    <message>
        <source>In its first month. Click a number for its formula</source>
        <translation>Im ersten Monat. Ein Klick auf eine Zahl zeigt ihre Formel</translation>
    </message>
    <message>
        <source>How it fails</source>
        <translation>Ausfallverhalten</translation>
    </message>
    <message>
        <source>These describe the option, so they leave today’s bill as it is</source>
        <translation>Diese Werte beschreiben die Option und lassen die heutige Rechnung daher unverändert</translation>
    </message>
    <message>
        <source>Provider tier</source>
        <translation>Anbieterklasse</translation>
    </message>
    <message>
        <source>Own figures</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>Gold, hyperscaler and silver are SemiAnalysis’s illustrative assumptions, not measurements. The first two fail alike.</source>
        <translation>Gold, Hyperscaler und Silber sind beispielhafte Annahmen von SemiAnalysis, keine Messungen. Die ersten beiden haben dasselbe Ausfallverhalten.</translation>
    </message>
</context>
<context>
    <name>rackoner::MainWindow</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The inputs that you switched away from are not pinned. Undo brings them back.</source>
        <translation>Die Eingaben, die Sie verlassen haben, sind nicht als Variante gemerkt. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>You moved the sliders while presenting. The scenario is as it was before.</source>
        <translation>Sie haben beim Präsentieren die Regler bewegt. Das Szenario ist unverändert.</translation>
    </message>
    <message>
        <source>Pin them</source>
        <translation>Als Variante merken</translation>
    </message>
    <message>
        <source>Pin what-if</source>
        <translation>Variante merken</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>%1[*] – Rackoner</source>
        <translation>%1[*] – Rackoner</translation>
    </message>
</context>
<context>
    <name>rackoner::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>Das Handbuch gibt es nur auf Englisch.</translation>
    </message>
</context>
<context>
    <name>rackoner::MapView</name>
    <message>
        <source>Rules of thumb</source>
        <translation>Faustregeln</translation>
    </message>
    <message>
        <source>Draws the decision matrix’s thresholds for utilization, spend and run length.</source>
        <translation>Zeichnet die Schwellenwerte der Entscheidungsmatrix für Auslastung, Ausgaben und Laufdauer ein.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Who wins where</source>
        <translation>Wer wo gewinnt</translation>
    </message>
    <message>
        <source>“%1” across, and “%2” up</source>
        <translation>„%1“ waagerecht, „%2“ senkrecht</translation>
    </message>
    <message>
        <source>Move on the map</source>
        <translation>Auf der Karte verschieben</translation>
    </message>
    <message>
        <source>Who wins where. Drag the point to move the scenario.</source>
        <translation>Wer wo gewinnt. Ziehen Sie den Punkt, um das Szenario zu verschieben.</translation>
    </message>
</context>
<context>
    <name>rackoner::MatrixCard</name>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Ihr Wert</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>The part of the rule that your value falls in.</source>
        <translation>Der Bereich der Regel, in den Ihr Wert fällt.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metal</translation>
    </message>
    <message>
        <source>Which way it leans: to the cloud, or to bare metal. A ring marks a rule that leans strongly, or decides.</source>
        <translation>Wofür die Regel spricht: für die Cloud oder für Bare Metal. Ein Ring markiert eine Regel, die deutlich ausschlägt oder entscheidet.</translation>
    </message>
    <message>
        <source>Decision matrix</source>
        <translation>Entscheidungsmatrix</translation>
    </message>
    <message>
        <source>Edit thresholds…</source>
        <translation>Schwellen ändern…</translation>
    </message>
    <message>
        <source>The trade’s rules of thumb. They stand beside the verdict, and never vote in it.</source>
        <translation>Die Faustregeln der Branche. Sie stehen neben der Empfehlung und fließen nie in sie ein.</translation>
    </message>
    <message>
        <source>Show only the rules that lean</source>
        <translation>Nur Regeln mit Tendenz zeigen</translation>
    </message>
    <message numerus="yes">
        <source>Show all %n rule(s)</source>
        <translation>
            <numerusform>%n Regel zeigen</numerusform>
            <numerusform>Alle %n Regeln zeigen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>&amp;Bibliothek…</translation>
    </message>
    <message>
        <source>&amp;Measure Demand from Files…</source>
        <translation>Bedarf aus Dateien &amp;messen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Board Report…</source>
        <translation>&amp;Vorstandsbericht…</translation>
    </message>
    <message>
        <source>&amp;Print the Board Report…</source>
        <translation>Vorstandsbericht &amp;drucken…</translation>
    </message>
    <message>
        <source>Export the &amp;Workbook…</source>
        <translation>&amp;Arbeitsmappe exportieren…</translation>
    </message>
    <message>
        <source>Export the Ledger as &amp;CSV…</source>
        <translation>Kostenplan als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Copy the &amp;Verdict</source>
        <translation>&amp;Empfehlung kopieren</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Show the &amp;Sliders</source>
        <translation>&amp;Regler anzeigen</translation>
    </message>
    <message>
        <source>Show the Chart as a &amp;Table</source>
        <translation>Diagramm als &amp;Tabelle zeigen</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>This view has no chart.</source>
        <translation>Diese Ansicht hat kein Diagramm.</translation>
    </message>
    <message>
        <source>&amp;What-ifs</source>
        <translation>&amp;Varianten</translation>
    </message>
    <message>
        <source>&amp;Pin What-if</source>
        <translation>Variante &amp;merken</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;Describe the Focused Control</source>
        <translation>Aktives Element &amp;beschreiben</translation>
    </message>
    <message>
        <source>&amp;About Rackoner</source>
        <translation>Ü&amp;ber Rackoner</translation>
    </message>
    <message>
        <source>Rackoner %1</source>
        <translation>Rackoner %1</translation>
    </message>
    <message>
        <source>Pinned as “%1”.</source>
        <translation>Als „%1“ gemerkt.</translation>
    </message>
    <message>
        <source>Copy for O&amp;utsiders…</source>
        <translation>Fassung für A&amp;ußenstehende…</translation>
    </message>
    <message>
        <source>Compares renting, committing to, leasing and owning GPUs, for the same useful work.

Free software under the GNU General Public License, version 3, with no warranty. Built with Qt and QCustomPlot.</source>
        <translation>Vergleicht Miete, Commitment, Leasing und Kauf von GPUs für dieselbe Nutzarbeit.

Freie Software unter der GNU General Public License, Version 3, ohne Gewährleistung. Erstellt mit Qt und QCustomPlot.</translation>
    </message>
    <message>
        <source>Your &amp;First Decision</source>
        <translation>Ihre &amp;erste Entscheidung</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
</context>
<context>
    <name>rackoner::MonthChooser</name>
    <message>
        <source>%1 (%2 mo)</source>
        <extracomment>A month, and how many months it is from now.</extracomment>
        <translation>%1 (%2 Mon.)</translation>
    </message>
</context>
<context>
    <name>rackoner::NegotiationView</name>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Try a change</source>
        <translation>Änderung testen</translation>
    </message>
    <message>
        <source>Price against term</source>
        <translation>Preis nach Laufzeit</translation>
    </message>
    <message>
        <source>For a GPU-hour. Any offer on the solid line is as good for you as this one</source>
        <translation>Pro GPU-Stunde. Jedes Angebot auf der durchgezogenen Linie ist für Sie so gut wie dieses</translation>
    </message>
    <message>
        <source>What each term is worth</source>
        <translation>Was jede Kondition wert ist</translation>
    </message>
    <message>
        <source>In expected cost, and as a difference in price</source>
        <translation>In erwarteten Kosten und als Preisunterschied</translation>
    </message>
    <message>
        <source>A counter-offer</source>
        <translation>Ein Gegenangebot</translation>
    </message>
    <message>
        <source>It shows neither your walk-away price nor any other quote</source>
        <translation>Es zeigt weder Ihre Preisobergrenze noch ein anderes Angebot</translation>
    </message>
    <message>
        <source>The quote</source>
        <translation>Das Angebot</translation>
    </message>
    <message>
        <source>Type each new offer here</source>
        <translation>Geben Sie hier jedes neue Angebot ein</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy the counter-offer</source>
        <translation>Gegenangebot kopieren</translation>
    </message>
    <message>
        <source>The counter-offer’s price</source>
        <translation>Der Preis des Gegenangebots</translation>
    </message>
    <message>
        <source>The walk-away price</source>
        <translation>Die Preisobergrenze</translation>
    </message>
</context>
<context>
    <name>rackoner::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>rackoner::NumberDialog</name>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>rackoner::OptionChooser</name>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
</context>
<context>
    <name>rackoner::OptionView</name>
    <message>
        <source>There is no option to move to. Add one on the Options page.</source>
        <translation>Es gibt keine Option für einen Umzug. Fügen Sie auf der Seite „Optionen“ eine hinzu.</translation>
    </message>
</context>
<context>
    <name>rackoner::OptionsPage</name>
    <message>
        <source>All inputs</source>
        <translation>Alle Eingaben</translation>
    </message>
    <message>
        <source>Questions to ask</source>
        <translation>Fragen an Anbieter</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>Angebote</translation>
    </message>
    <message>
        <source>Negotiation</source>
        <translation>Verhandlung</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Erneuerung</translation>
    </message>
</context>
<context>
    <name>rackoner::OwnPriceDialog</name>
    <message>
        <source>Your own quote</source>
        <translation>Eigenes Angebot</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Such as H100</source>
        <translation>Zum Beispiel H100</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Such as a quote’s number</source>
        <translation>Zum Beispiel eine Angebotsnummer</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Price (of a node, if owned)</source>
        <translation>Preis (bei Kauf je Knoten)</translation>
    </message>
    <message>
        <source>Quoted per</source>
        <translation>Angeboten je</translation>
    </message>
    <message>
        <source>GPUs in a node</source>
        <translation>GPUs je Knoten</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Compliance met</source>
        <translation>Erfüllte Compliance</translation>
    </message>
    <message>
        <source>Reliability tier</source>
        <translation>Zuverlässigkeitsklasse</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Name the provider and the GPU.</source>
        <translation>Nennen Sie den Anbieter und die GPU.</translation>
    </message>
    <message>
        <source>Name the currency, such as USD.</source>
        <translation>Nennen Sie die Währung, etwa USD.</translation>
    </message>
    <message>
        <source>Write the date as year-month-day, such as 2026-05-17.</source>
        <translation>Schreiben Sie das Datum als Jahr-Monat-Tag, etwa 2026-05-17.</translation>
    </message>
    <message>
        <source>Type a price above 0.</source>
        <translation>Geben Sie einen Preis über 0 ein.</translation>
    </message>
</context>
<context>
    <name>rackoner::PageStack</name>
    <message>
        <source>Decide</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Zuverlässigkeit</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>Migration</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
</context>
<context>
    <name>rackoner::ParameterChooser</name>
    <message>
        <source>Add an input…</source>
        <translation>Eingabe hinzufügen…</translation>
    </message>
</context>
<context>
    <name>rackoner::ParameterDialog</name>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>rackoner::PatternPicker</name>
    <message>
        <source>Level</source>
        <translation>Stetig</translation>
    </message>
    <message>
        <source>Near the average, with brief peaks and dips</source>
        <translation>Nahe am Mittel, mit kurzen Spitzen und Tälern</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Rises and falls through each day</source>
        <translation>Steigt und fällt im Lauf jedes Tages</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Schübe</translation>
    </message>
    <message>
        <source>Mostly well above or well below the average</source>
        <translation>Meist weit über oder weit unter dem Mittel</translation>
    </message>
    <message>
        <source>On–off</source>
        <translation>An–aus</translation>
    </message>
    <message>
        <source>Either the full peak or nothing</source>
        <translation>Entweder die volle Spitze oder nichts</translation>
    </message>
    <message>
        <source>A week of demand, Monday to Sunday. %1.</source>
        <translation>Der Bedarf einer Woche, Montag bis Sonntag. %1.</translation>
    </message>
    <message>
        <source>Its own: burstiness %1, nearest to “%2”</source>
        <translation>Eigenes Muster: Schwankung %1, am nächsten an „%2“</translation>
    </message>
    <message>
        <source>At 100% utilization, demand is flat</source>
        <translation>Bei 100&#xa0;% Auslastung ist der Bedarf konstant</translation>
    </message>
</context>
<context>
    <name>rackoner::PinList</name>
    <message>
        <source>Ghost</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Show it behind the live charts, or stop showing it.</source>
        <translation>Hinter den aktuellen Diagrammen ein- oder ausblenden.</translation>
    </message>
    <message>
        <source>Rename or remove</source>
        <translation>Umbenennen oder entfernen</translation>
    </message>
    <message>
        <source>Switch to “%1” (Alt+%2).</source>
        <translation>Zu „%1“ wechseln (Alt+%2).</translation>
    </message>
    <message>
        <source>Switch to “%1”.</source>
        <translation>Zu „%1“ wechseln.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Replace with the Inputs as They Are Now</source>
        <translation>Durch die aktuellen Eingaben ersetzen</translation>
    </message>
    <message>
        <source>Replace a what-if</source>
        <translation>Variante ersetzen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove a what-if</source>
        <translation>Variante entfernen</translation>
    </message>
    <message>
        <source>Rename the what-if</source>
        <translation>Variante umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>rackoner::PlanCard</name>
    <message>
        <source>Tick a choice to fix it. Rackoner finds the best for the others.</source>
        <translation>Haken Sie eine Wahl an, um sie festzulegen. Für die übrigen findet Rackoner die beste.</translation>
    </message>
    <message>
        <source>What each part saves</source>
        <translation>Was jeder Teil spart</translation>
    </message>
    <message>
        <source>Each part saves this much on top of those before it. Together they are the plan’s saving against staying put, in the cost by which plans are ranked.</source>
        <translation>Jeder Teil spart so viel zusätzlich zu den vorigen. Zusammen sind sie die Ersparnis des Plans gegenüber dem Status quo, in den Kosten, nach denen die Pläne geordnet sind.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The plan: %1</source>
        <translation>Der Plan: %1</translation>
    </message>
</context>
<context>
    <name>rackoner::PlanView</name>
    <message>
        <source>Mark as signed…</source>
        <translation>Als unterschrieben markieren…</translation>
    </message>
    <message>
        <source>What each workload costs</source>
        <translation>Was jeder Workload kostet</translation>
    </message>
    <message>
        <source>Present cost. Each pays for a contract by its share of the hours run there, idle time included, and for its own data</source>
        <translation>Barwert. Jeder zahlt einen Vertrag nach seinem Anteil an den dort gelaufenen Stunden, samt Leerlauf, und seine eigenen Daten</translation>
    </message>
    <message>
        <source>This plan has a present cost of %1.</source>
        <translation>Dieser Plan hat einen Barwert von %1.</translation>
    </message>
    <message>
        <source>This plan is excluded (%1).</source>
        <translation>Dieser Plan ist ausgeschlossen (%1).</translation>
    </message>
    <message>
        <source>The plan over time: %1</source>
        <translation>Der Plan im Zeitverlauf: %1</translation>
    </message>
    <message>
        <source>Mark as signed</source>
        <translation>Als unterschrieben markieren</translation>
    </message>
    <message>
        <source>Mark this plan as signed?</source>
        <translation>Diesen Plan als unterschrieben markieren?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This plan has an expected cost of %1.</source>
        <translation>Dieser Plan hat erwartete Kosten von %1.</translation>
    </message>
    <message>
        <source>It becomes what you have, at the prices that you have typed, and what is paid at signature counts as spent. The decision is kept as a pinned what-if. Later, move the first month forward to go on from there.</source>
        <translation>Er wird zu Ihrem Bestand, zu den eingegebenen Preisen, und was bei Unterschrift gezahlt wird, gilt als ausgegeben. Die Entscheidung bleibt als angeheftete Variante erhalten. Rücken Sie später den ersten Monat vor, um dort weiterzumachen.</translation>
    </message>
</context>
<context>
    <name>rackoner::Presentation</name>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>Beenden (Esc)</translation>
    </message>
    <message>
        <source>← → for the other what-ifs</source>
        <translation>← → für die anderen Varianten</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, geändert</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 von %2 · %3</translation>
    </message>
</context>
<context>
    <name>rackoner::PresetsView</name>
    <message>
        <source>Presets</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Search GPUs, providers, regions and tiers</source>
        <translation>GPUs, Anbieter, Regionen und Klassen durchsuchen</translation>
    </message>
    <message>
        <source>An option made from a price gets the values of its kind, tier, GPU and provider. Of two, the later wins.</source>
        <translation>Eine aus einem Preis erstellte Option erhält die Werte ihrer Art, Klasse, GPU und ihres Anbieters. Von zweien gilt der spätere.</translation>
    </message>
</context>
<context>
    <name>rackoner::PreviewDialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Wird aktualisiert…</translation>
    </message>
</context>
<context>
    <name>rackoner::ProposalForm</name>
    <message>
        <source>Word the whole resolution myself</source>
        <translation>Den ganzen Beschluss selbst formulieren</translation>
    </message>
    <message>
        <source>My wording is right</source>
        <translation>Mein Wortlaut stimmt</translation>
    </message>
    <message>
        <source>The resolution</source>
        <translation>Der Beschluss</translation>
    </message>
    <message>
        <source>Why this plan</source>
        <translation>Warum dieser Plan</translation>
    </message>
    <message>
        <source>The board will see your reason, and what it costs</source>
        <translation>Der Vorstand sieht Ihren Grund und was er kostet</translation>
    </message>
    <message>
        <source>Counterparty</source>
        <translation>Vertragspartner</translation>
    </message>
    <message>
        <source>Contingency on top of the sum</source>
        <translation>Puffer auf die Summe</translation>
    </message>
    <message>
        <source>Who may sign</source>
        <translation>Wer unterschreiben darf</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>The plan to propose</source>
        <translation>Der vorzuschlagende Plan</translation>
    </message>
    <message>
        <source>The verdict: %1</source>
        <translation>Die Empfehlung: %1</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>Die Empfehlung</translation>
    </message>
    <message>
        <source>%1, for %2 more</source>
        <translation>%1, für %2 mehr</translation>
    </message>
    <message>
        <source>A plan that is gone</source>
        <translation>Ein Plan, den es nicht mehr gibt</translation>
    </message>
    <message>
        <source>The figures have changed since you wrote this. The draft would now read:</source>
        <translation>Die Zahlen haben sich geändert, seit Sie dies geschrieben haben. Der Entwurf lautet jetzt:</translation>
    </message>
</context>
<context>
    <name>rackoner::QuestionsView</name>
    <message numerus="yes">
        <source>%n open question(s)</source>
        <translation>
            <numerusform>%n offene Frage</numerusform>
            <numerusform>%n offene Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy as a request</source>
        <translation>Als Anfrage kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Until a question is answered, an estimate stands in. Type the answer, or tick a value that the vendor has confirmed.</source>
        <translation>Bis eine Frage beantwortet ist, gilt eine Schätzung. Geben Sie die Antwort ein, oder haken Sie einen Wert ab, den der Anbieter bestätigt hat.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an input and its help</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a question</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
</context>
<context>
    <name>rackoner::QuotesView</name>
    <message>
        <source>%1: %2</source>
        <comment>an option and a doubt about it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add a quote</source>
        <translation>Angebot hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Showing %1 of %n option(s)</source>
        <translation>
            <numerusform>%1 von %n Option angezeigt</numerusform>
            <numerusform>%1 von %n Optionen angezeigt</numerusform>
        </translation>
    </message>
    <message>
        <source>With idle capacity, failures and the move counted too.</source>
        <translation>Einschließlich ungenutzter Kapazität, Ausfällen und Umzug.</translation>
    </message>
    <message>
        <source>Excluded · %1</source>
        <translation>Ausgeschlossen · %1</translation>
    </message>
    <message>
        <source>Best · %1</source>
        <translation>Beste · %1</translation>
    </message>
    <message>
        <source>First month, fully loaded</source>
        <translation>Erster Monat, Vollkosten</translation>
    </message>
    <message>
        <source>A useful GPU-hour</source>
        <translation>GPU-Nutzstunde</translation>
    </message>
    <message>
        <source>A million tokens</source>
        <translation>Eine Million Token</translation>
    </message>
    <message>
        <source>A million tokens of %1</source>
        <translation>Eine Million Token für %1</translation>
    </message>
    <message>
        <source>By the migration plan</source>
        <translation>Laut Migrationsplan</translation>
    </message>
    <message>
        <source>Node, bought</source>
        <translation>Knoten, gekauft</translation>
    </message>
    <message>
        <source>Payments and leaving: %1</source>
        <translation>Zahlungen und Ausstieg: %1</translation>
    </message>
    <message>
        <source>Type each price as the vendor gave it, and click a cost to see how it comes about. Values in italics are estimates, such as a new quote’s staff and prepayment.</source>
        <translation>Geben Sie jeden Preis so ein, wie der Anbieter ihn genannt hat, und klicken Sie auf Kosten, um ihre Herleitung zu sehen. Kursive Werte sind Schätzungen, etwa Personal und Vorauszahlung eines neuen Angebots.</translation>
    </message>
    <message>
        <source>Add a purchase</source>
        <translation>Kauf hinzufügen</translation>
    </message>
    <message>
        <source>The first month there that has no campaign, with staff, data, fees and any overflow.</source>
        <translation>Der erste Monat dort ohne Kampagne, mit Personal, Daten, Gebühren und etwaigem Überlauf.</translation>
    </message>
    <message>
        <source>By the contract alone, with its ramp and steps. Click for each payment, and what leaving would cost.</source>
        <translation>Nur nach dem Vertrag, mit Hochlauf und Stufen. Klicken Sie für jede Zahlung und die Kosten eines Ausstiegs.</translation>
    </message>
    <message>
        <source>Effective price, payments</source>
        <translation>Effektiver Preis, Zahlungen</translation>
    </message>
    <message>
        <source>By workload: see Fleet</source>
        <translation>Je Workload: siehe Flotte</translation>
    </message>
    <message>
        <source>%1 to ask</source>
        <translation>%1 Fragen</translation>
    </message>
    <message numerus="yes">
        <source>%1 to ask, %n warning(s)</source>
        <translation>
            <numerusform>%1 Fragen, %n Risiko</numerusform>
            <numerusform>%1 Fragen, %n Risiken</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions for the vendor</source>
        <translation>Fragen an Anbieter</translation>
    </message>
</context>
<context>
    <name>rackoner::RangesDialog</name>
    <message>
        <source>Ranges</source>
        <translation>Spannen</translation>
    </message>
    <message>
        <source>Ranges with the same group rise and fall together. A peaked range is likeliest at the scenario’s value, and a long-tailed one reads its ends as the 5th and 95th percentiles. Those marked as assumed are Rackoner’s starting points, and rest on no data: replace them with what you know.</source>
        <translation>Spannen derselben Gruppe steigen und fallen gemeinsam. Bei einer Spanne mit Gipfel ist der Wert des Szenarios am wahrscheinlichsten, bei einer rechtsschiefen gelten die Enden als 5. und 95. Perzentil. Als angenommen markierte Spannen sind Startwerte von Rackoner und beruhen nicht auf Daten: Ersetzen Sie sie durch das, was Sie wissen.</translation>
    </message>
    <message>
        <source>Go back to the offered ranges</source>
        <translation>Zurück zu den vorgeschlagenen Spannen</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
</context>
<context>
    <name>rackoner::RankingCard</name>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>The capacity that is bought at signature.</source>
        <translation>Die Kapazität, die beim Abschluss beschafft wird.</translation>
    </message>
    <message>
        <source>Present cost</source>
        <translation>Barwert</translation>
    </message>
    <message>
        <source>All cash over the horizon, discounted.</source>
        <translation>Alle Zahlungen bis zum Horizont, abgezinst.</translation>
    </message>
    <message>
        <source>Per useful h</source>
        <translation>Je Nutzstd.</translation>
    </message>
    <message>
        <source>Present cost for each GPU-hour of useful work, which is the same work on every option.</source>
        <translation>Barwert der Kosten je GPU-Stunde Nutzarbeit, die bei jeder Option dieselbe ist.</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>Vorab</translation>
    </message>
    <message>
        <source>Paid at signature.</source>
        <translation>Beim Abschluss gezahlt.</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>Gebunden</translation>
    </message>
    <message>
        <source>What cannot be cancelled once signed.</source>
        <translation>Was nach dem Abschluss nicht mehr kündbar ist.</translation>
    </message>
    <message>
        <source>Options, cheapest first</source>
        <translation>Optionen, günstigste zuerst</translation>
    </message>
    <message>
        <source>Your own mix</source>
        <translation>Eigener Mix</translation>
    </message>
    <message>
        <source>The mix was not changed.</source>
        <translation>Die Kombination wurde nicht geändert.</translation>
    </message>
    <message>
        <source>Select one to see its plan, and to single it out in the charts.</source>
        <translation>Wählen Sie eine aus, um ihren Plan zu sehen und sie in den Diagrammen hervorzuheben.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>The present cost, on average over a low, the planned and a high demand.</source>
        <translation>Der Barwert, im Mittel über einen niedrigen, den geplanten und einen hohen Bedarf.</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>Nach Plan</translation>
    </message>
    <message>
        <source>All cash over the horizon, discounted, if the forecast comes true.</source>
        <translation>Alle Zahlungen über den Horizont, abgezinst, wenn die Prognose eintritt.</translation>
    </message>
    <message>
        <source>Here and in the charts: all options, or only the best and today’s.</source>
        <translation>Hier und in den Diagrammen: alle Optionen, oder nur die besten und die heutige.</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>Newly committed</source>
        <translation>Neu gebunden</translation>
    </message>
    <message>
        <source>What cannot be cancelled once signed. Contracts that are already running bind every plan, and are left out.</source>
        <translation>Was nach der Unterschrift nicht mehr kündbar ist. Bereits laufende Verträge binden jeden Plan und sind nicht enthalten.</translation>
    </message>
</context>
<context>
    <name>rackoner::ReadingForm</name>
    <message>
        <source>Show all reading choices</source>
        <translation>Alle Leseeinstellungen anzeigen</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>Aus der Datei</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsangaben</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Bare times</source>
        <translation>Zeiten als Zahl</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>Dauern</translation>
    </message>
    <message>
        <source>The values are</source>
        <translation>Die Werte sind</translation>
    </message>
    <message>
        <source>Quoted per</source>
        <translation>Angeboten je</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>In use above</source>
        <translation>Genutzt oberhalb</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>The file’s</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Write the date as year-month-day, such as 2026-05-17.</source>
        <translation>Schreiben Sie das Datum als Jahr-Monat-Tag, etwa 2026-05-17.</translation>
    </message>
    <message>
        <source>Add rows that several files hold</source>
        <translation>Zeilen addieren, die in mehreren Dateien stehen</translation>
    </message>
    <message>
        <source>Discounts are</source>
        <translation>Rabatte sind</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Laufzeiten</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Rate for a GPU-hour</source>
        <translation>Preis einer GPU-Stunde</translation>
    </message>
</context>
<context>
    <name>rackoner::RefreshView</name>
    <message numerus="yes">
        <source>If it is kept for %n year(s)</source>
        <translation>
            <numerusform>Bei %n Jahr Nutzung</numerusform>
            <numerusform>Bei %n Jahren Nutzung</numerusform>
        </translation>
    </message>
    <message>
        <source>This scenario has no owned option. Add one from the catalog.</source>
        <translation>Dieses Szenario hat keine Kaufoption. Fügen Sie eine aus dem Katalog hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>Keeping it for %n year(s) costs least: %1</source>
        <translation>
            <numerusform>%n Jahr Nutzung kostet am wenigsten: %1</numerusform>
            <numerusform>%n Jahre Nutzung kosten am wenigsten: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it for %n year(s)</source>
        <translation>
            <numerusform>%n Jahr nutzen</numerusform>
            <numerusform>%n Jahre nutzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Refresh policies</source>
        <translation>Erneuerungszyklen</translation>
    </message>
    <message>
        <source>Cumulative cash over six years, or your horizon if that is longer. Labels give the cost by which plans are ranked. Newer hardware counts only through the price trend, so without one, keeping is favoured.</source>
        <translation>Kumulierte Zahlungen über sechs Jahre oder über Ihren Horizont, wenn er länger ist. Die Beschriftungen nennen die Kosten, nach denen die Pläne geordnet sind. Neuere Hardware zählt nur über den Preistrend; ohne ihn ist das Behalten im Vorteil.</translation>
    </message>
</context>
<context>
    <name>rackoner::ReportControls</name>
    <message>
        <source>Board report</source>
        <translation>Vorstandsbericht</translation>
    </message>
</context>
<context>
    <name>rackoner::ReportDialog</name>
    <message>
        <source>Board report</source>
        <translation>Vorstandsbericht</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s). These settings are saved with the scenario.</source>
        <translation>
            <numerusform>%n Seite. Diese Einstellungen werden mit dem Szenario gespeichert.</numerusform>
            <numerusform>%n Seiten. Diese Einstellungen werden mit dem Szenario gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your reason goes here.</source>
        <translation>Hier steht Ihr Grund.</translation>
    </message>
</context>
<context>
    <name>rackoner::ReportForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Organization</source>
        <translation>Organisation</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Verfasst von</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>The day of the export</source>
        <translation>Der Tag des Exports</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>First month</source>
        <translation>Erster Monat</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>One page only</source>
        <translation>Nur eine Seite</translation>
    </message>
    <message>
        <source>Write it like %1, or leave it empty.</source>
        <translation>Schreiben Sie es wie %1, oder lassen Sie das Feld leer.</translation>
    </message>
    <message>
        <source>For the foot of page one</source>
        <translation>Für den Fuß der ersten Seite</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation>Anderes wählen…</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Logo wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.bmp *.gif)</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>Wie das Fenster</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Attached to the PDF</source>
        <translation>Dem PDF angehängt</translation>
    </message>
    <message>
        <source>The inputs that it prints</source>
        <translation>Die abgedruckten Eingaben</translation>
    </message>
    <message>
        <source>The whole scenario file, this once</source>
        <translation>Die ganze Szenariodatei, nur dieses Mal</translation>
    </message>
    <message>
        <source>Whoever gets this file also gets:</source>
        <translation>Wer diese Datei erhält, erhält auch:</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Why this comes to the board now</source>
        <translation>Warum das jetzt vor den Vorstand kommt</translation>
    </message>
    <message>
        <source>Source of funds</source>
        <translation>Herkunft der Mittel</translation>
    </message>
    <message>
        <source>The budget or the financing that pays for it</source>
        <translation>Das Budget oder die Finanzierung dafür</translation>
    </message>
    <message>
        <source>Other risks that you see</source>
        <translation>Weitere Risiken, die Sie sehen</translation>
    </message>
    <message>
        <source>One to a line, with what you will do about it</source>
        <translation>Eines pro Zeile, mit Ihrer Gegenmaßnahme</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>Nächste Schritte</translation>
    </message>
    <message>
        <source>Who does what, and by when</source>
        <translation>Wer was bis wann tut</translation>
    </message>
    <message>
        <source>Appendices</source>
        <translation>Anhänge</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (empfohlen)</translation>
    </message>
    <message>
        <source>Whoever has the PDF can then open it in Rackoner and check the numbers. It takes the appendix “Every input”.</source>
        <translation>Wer das PDF hat, kann es dann in Rackoner öffnen und die Zahlen prüfen. Dazu braucht es den Anhang „Alle Eingaben“.</translation>
    </message>
</context>
<context>
    <name>rackoner::ResourcesView</name>
    <message>
        <source>Plan the move</source>
        <translation>Umzug planen</translation>
    </message>
    <message>
        <source>Data transfer</source>
        <translation>Datenübertragung</translation>
    </message>
    <message>
        <source>It starts with the validation, hot data first</source>
        <translation>Sie beginnt mit der Validierung, heiße Daten zuerst</translation>
    </message>
    <message>
        <source>The work of moving</source>
        <translation>Der Umzugsaufwand</translation>
    </message>
    <message>
        <source>All of it goes into the setup cost</source>
        <translation>Alles davon geht in die Einrichtungskosten ein</translation>
    </message>
    <message>
        <source>People and equipment</source>
        <translation>Personal und Ausstattung</translation>
    </message>
    <message>
        <source>To run it, in its first month</source>
        <translation>Für den Betrieb, im ersten Monat</translation>
    </message>
</context>
<context>
    <name>rackoner::ResponsesView</name>
    <message>
        <source>Keep this pool</source>
        <translation>Diesen Pool vorhalten</translation>
    </message>
    <message>
        <source>Failure responses</source>
        <translation>Ausfallstrategien</translation>
    </message>
    <message>
        <source>The spare pool</source>
        <translation>Der Reservepool</translation>
    </message>
    <message>
        <source>Spares that you pay for, in whole blast radii</source>
        <translation>Von Ihnen bezahlte Reserven, in ganzen Ausfallradien</translation>
    </message>
    <message>
        <source>The response in use</source>
        <translation>Die verwendete Strategie</translation>
    </message>
    <message>
        <source>Type over what is assumed</source>
        <translation>Annahmen können Sie überschreiben</translation>
    </message>
    <message>
        <source>Apply “%1”</source>
        <translation>„%1“ übernehmen</translation>
    </message>
    <message>
        <source>Select one to apply</source>
        <translation>Zum Übernehmen eine auswählen</translation>
    </message>
    <message>
        <source>Only training has a choice of failure responses. Inference drops a failed replica from rotation.</source>
        <translation>Nur beim Training gibt es eine Wahl der Ausfallstrategie. Inferenz nimmt ein ausgefallenes Replikat aus der Rotation.</translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>Mit „%1“</translation>
    </message>
    <message>
        <source>This option is in use today, so applying a response also restates today’s GPUs and spend, for the same useful work.</source>
        <translation>Diese Option wird heute genutzt. Das Übernehmen einer Strategie passt daher auch die heutigen GPUs und Ausgaben an, bei gleicher Nutzarbeit.</translation>
    </message>
</context>
<context>
    <name>rackoner::RiskPage</name>
    <message>
        <source>Winner map</source>
        <translation>Siegerkarte</translation>
    </message>
    <message>
        <source>What moves the lead</source>
        <translation>Was den Vorsprung bewegt</translation>
    </message>
    <message>
        <source>Stresses</source>
        <translation>Stresstests</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
</context>
<context>
    <name>rackoner::ScopeView</name>
    <message>
        <source>Mark %1 as inference</source>
        <translation>%1 als Inferenz markieren</translation>
    </message>
    <message>
        <source>Move everything</source>
        <translation>Alles umziehen</translation>
    </message>
    <message>
        <source>Move only training</source>
        <translation>Nur Training umziehen</translation>
    </message>
    <message>
        <source>Everything, or only training</source>
        <translation>Alles oder nur das Training</translation>
    </message>
    <message>
        <source>Each is sized afresh. Inference that stays runs on the overflow option, or on demand</source>
        <translation>Beides wird neu dimensioniert. Verbleibende Inferenz läuft auf der Überlauf-Option oder On-Demand</translation>
    </message>
    <message>
        <source>Syncing weights</source>
        <translation>Gewichtsabgleich</translation>
    </message>
    <message>
        <source>In a split, each new model has to be uploaded to inference. The guides give 1% to 2% of training time, with both in one region, and 1.5% is used until you give your own</source>
        <translation>Bei einer Aufteilung muss jedes neue Modell zur Inferenz hochgeladen werden. Die Leitfäden nennen 1&#xa0;% bis 2&#xa0;% der Trainingszeit, wenn beides in einer Region liegt. Bis Sie einen eigenen Wert angeben, gelten 1,5&#xa0;%</translation>
    </message>
    <message>
        <source>An option that is paid by the hour takes all the work. Choose a commitment, a lease or own hardware to compare a split.</source>
        <translation>Eine nach Stunden bezahlte Option übernimmt die gesamte Arbeit. Wählen Sie ein Commitment, ein Leasing oder eigene Hardware, um eine Aufteilung zu vergleichen.</translation>
    </message>
    <message>
        <source>All the work is training. To compare a split, mark a part of it as inference, and then size both on the Options page.</source>
        <translation>Die gesamte Arbeit ist Training. Um eine Aufteilung zu vergleichen, markieren Sie einen Teil als Inferenz und dimensionieren Sie dann beide auf der Seite „Optionen“.</translation>
    </message>
    <message>
        <source>There is no training to move on its own.</source>
        <translation>Es gibt kein Training, das allein umziehen könnte.</translation>
    </message>
</context>
<context>
    <name>rackoner::SelectionForm</name>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message numerus="yes">
        <source>%n chosen</source>
        <translation>
            <numerusform>%n gewählt</numerusform>
            <numerusform>%n gewählt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::SimulationView</name>
    <message>
        <source>The saving</source>
        <translation>Die Ersparnis</translation>
    </message>
    <message>
        <source>The range of the cash paid</source>
        <translation>Die Spanne der Zahlungen</translation>
    </message>
    <message>
        <source>How much to sign for</source>
        <translation>Wie viel abschließen</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Trials to suit its size</source>
        <translation>Durchläufe je nach Größe</translation>
    </message>
    <message>
        <source>%1 trials</source>
        <translation>%1 Durchläufe</translation>
    </message>
    <message>
        <source>Ranges…</source>
        <translation>Spannen…</translation>
    </message>
    <message>
        <source>Each option’s chance, and its present cost</source>
        <translation>Chance und Barwert jeder Option</translation>
    </message>
    <message>
        <source>What to find out next</source>
        <translation>Was als Nächstes zu klären ist</translation>
    </message>
    <message>
        <source>Worth knowing is what you would save on average by choosing with that knowledge. The share is of the variance in the verdict’s lead. Uncertainties act together, so the shares need not add up.</source>
        <translation>Der Informationswert ist, was Sie im Mittel sparen würden, wenn Sie mit diesem Wissen entscheiden. Der Anteil bezieht sich auf die Varianz des Vorsprungs der Empfehlung. Unsicherheiten wirken zusammen, daher müssen die Anteile nicht das Ganze ergeben.</translation>
    </message>
</context>
<context>
    <name>rackoner::SliderPanel</name>
    <message>
        <source>Checkpoints and interruptions</source>
        <translation>Checkpoints, Unterbrechungen</translation>
    </message>
    <message>
        <source>Each track shows which option wins there.</source>
        <translation>Jede Spur zeigt, welche Option wo gewinnt.</translation>
    </message>
    <message>
        <source>Measure it…</source>
        <translation>Messen…</translation>
    </message>
    <message>
        <source>From a scheduler’s log, a cloud bill or a monitoring export (Ctrl+I).</source>
        <translation>Aus einem Scheduler-Log, einer Cloud-Rechnung oder einem Monitoring-Export (Strg+I).</translation>
    </message>
    <message>
        <source>More assumptions</source>
        <translation>Weitere Annahmen</translation>
    </message>
    <message>
        <source>Use the measured curve again</source>
        <translation>Wieder die gemessene Kurve nutzen</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Set compliance from a regulation.</source>
        <translation>Compliance anhand einer Vorschrift festlegen.</translation>
    </message>
    <message>
        <source>Suggestions only: your counsel has the last word</source>
        <translation>Nur Vorschläge: Das letzte Wort hat Ihre Rechtsberatung</translation>
    </message>
    <message>
        <source>Pin what-if</source>
        <translation>Variante merken</translation>
    </message>
    <message>
        <source>Keep the inputs as they are now under a name, to come back to and to compare (Ctrl+D).</source>
        <translation>Die aktuellen Eingaben unter einem Namen merken, um zu ihnen zurückzukehren und sie zu vergleichen (Strg+D).</translation>
    </message>
    <message>
        <source>What-ifs</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Price paid</source>
        <translation>Gezahlter Preis</translation>
    </message>
    <message>
        <source>The measured curve is in use. %1</source>
        <translation>Die gemessene Kurve wird verwendet. %1</translation>
    </message>
    <message>
        <source>How sure is the forecast?</source>
        <translation>Wie sicher ist die Prognose?</translation>
    </message>
    <message>
        <source>±%1 in a year</source>
        <translation>±%1 im Jahr</translation>
    </message>
    <message>
        <source>What stays the same when you change utilization or the price paid. At the same spend, a lower utilization means a higher peak. At the same peak, it means less spend. Click to switch.</source>
        <translation>Was gleich bleibt, wenn Sie die Auslastung oder den gezahlten Preis ändern. Bei gleichen Ausgaben bedeutet weniger Auslastung eine höhere Spitze, bei gleicher Spitze weniger Ausgaben. Zum Wechseln klicken.</translation>
    </message>
    <message>
        <source>What a GPU-hour costs today, or on demand if you own your GPUs, after any discount. At the same spend, a new price means a new number of GPUs.</source>
        <translation>Was eine GPU-Stunde heute kostet, oder On-Demand, wenn Ihnen die GPUs gehören, nach Rabatt. Bei gleichen Ausgaben bedeutet ein neuer Preis eine neue Zahl von GPUs.</translation>
    </message>
    <message>
        <source>Same peak</source>
        <translation>Spitze fest</translation>
    </message>
    <message>
        <source>Same spend</source>
        <translation>Ausgaben fest</translation>
    </message>
</context>
<context>
    <name>rackoner::SpeedsView</name>
    <message>
        <source>Speed on each GPU model</source>
        <translation>Geschwindigkeit auf jedem GPU-Modell</translation>
    </message>
    <message>
        <source>Once a holding or a quote has another GPU model, say here how fast each workload runs on it.</source>
        <translation>Sobald ein Bestand oder Angebot ein anderes GPU-Modell hat, geben Sie hier an, wie schnell jeder Workload darauf läuft.</translation>
    </message>
    <message>
        <source>Measured against</source>
        <translation>Gemessen an</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>How many %1s one GPU replaces for that work. Type your own benchmark, or 0 where the work cannot run. Values in italics are estimates.</source>
        <translation>Wie viele %1 eine GPU bei dieser Arbeit ersetzt. Geben Sie Ihren eigenen Benchmark ein, oder 0, wo die Arbeit nicht laufen kann. Kursive Werte sind Schätzungen.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>From the options’ own speeds, which are the same for all work.</source>
        <translation>Aus den Geschwindigkeiten der Optionen, die für alle Arbeit gleich sind.</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>From published benchmarks for this kind of work. They are tuned best cases, and your own benchmark beats them.</source>
        <translation>Aus veröffentlichten Benchmarks für diese Art von Arbeit. Es sind optimierte Bestwerte, und Ihr eigener Benchmark ist besser.</translation>
    </message>
    <message>
        <source>Suggest speeds</source>
        <translation>Geschwindigkeiten vorschlagen</translation>
    </message>
</context>
<context>
    <name>rackoner::StackView</name>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>The cost stack</source>
        <translation>Die Kostenstruktur</translation>
    </message>
    <message>
        <source>Two offers at one sticker price</source>
        <translation>Zwei Angebote zum selben Nominalpreis</translation>
    </message>
    <message>
        <source>Add a second option to compare two offers.</source>
        <translation>Fügen Sie eine zweite Option hinzu, um zwei Angebote zu vergleichen.</translation>
    </message>
    <message>
        <source>With both offers at one sticker price</source>
        <translation>Mit beiden Angeboten zum selben Nominalpreis</translation>
    </message>
</context>
<context>
    <name>rackoner::StartDialog</name>
    <message>
        <source>New scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Your own case</source>
        <translation>Ihr eigener Fall</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>With assumed storage, egress, support and staff, today comes to %1 a month.</source>
        <translation>Mit Annahmen für Speicher, Egress, Support und Personal ergeben sich heute %1 im Monat.</translation>
    </message>
    <message numerus="yes">
        <source>It compares %n option(s), on list prices and estimates that you can then replace with your own.</source>
        <translation>
            <numerusform>Verglichen wird %n Option, mit Listenpreisen und Schätzungen, die Sie dann durch eigene Werte ersetzen können.</numerusform>
            <numerusform>Verglichen werden %n Optionen, mit Listenpreisen und Schätzungen, die Sie dann durch eigene Werte ersetzen können.</numerusform>
        </translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>Noch keine Empfehlung</translation>
    </message>
</context>
<context>
    <name>rackoner::StartForm</name>
    <message>
        <source>%1: %2</source>
        <comment>a level of compliance and its meaning</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nobody: we own our GPUs</source>
        <translation>Bei niemandem: Die GPUs gehören uns</translation>
    </message>
    <message>
        <source>Our monthly GPU bill is</source>
        <translation>Unsere GPU-Monatsrechnung beträgt</translation>
    </message>
    <message>
        <source>Our average number of GPUs is</source>
        <translation>Unsere mittlere GPU-Zahl beträgt</translation>
    </message>
    <message>
        <source>We have a facility for hardware</source>
        <translation>Rechenzentrum vorhanden</translation>
    </message>
    <message>
        <source>Who do you rent from?</source>
        <translation>Bei wem mieten Sie?</translation>
    </message>
    <message>
        <source>How much?</source>
        <translation>Wie viel?</translation>
    </message>
    <message>
        <source>How many, and how old?</source>
        <translation>Wie viele, und wie alt?</translation>
    </message>
    <message>
        <source>How full, on average?</source>
        <translation>Wie ausgelastet, im Mittel?</translation>
    </message>
    <message>
        <source>Average ÷ peak. Keep it if you do not know.</source>
        <translation>Mittel ÷ Spitze. Lassen Sie den Wert stehen, wenn Sie ihn nicht kennen.</translation>
    </message>
    <message>
        <source>What does a week look like?</source>
        <translation>Wie sieht eine Woche aus?</translation>
    </message>
    <message>
        <source>What compliance?</source>
        <translation>Welche Compliance?</translation>
    </message>
    <message>
        <source>Which team?</source>
        <translation>Welches Team?</translation>
    </message>
    <message>
        <source>How many engineers at most?</source>
        <translation>Wie viele Fachkräfte höchstens?</translation>
    </message>
    <message>
        <source>Their replacement</source>
        <translation>Ihr Ersatz</translation>
    </message>
    <message>
        <source>Their age</source>
        <translation>Ihr Alter</translation>
    </message>
    <message>
        <source>To be replaced by %1</source>
        <translation>Zu ersetzen durch %1</translation>
    </message>
    <message>
        <source>%1 (%2), at %3</source>
        <translation>%1 (%2), zu %3</translation>
    </message>
    <message>
        <source>What you really pay for a GPU-hour</source>
        <translation>Was Sie für eine GPU-Stunde wirklich zahlen</translation>
    </message>
    <message>
        <source>At list price</source>
        <translation>Zum Listenpreis</translation>
    </message>
    <message>
        <source>GPUs under a commitment</source>
        <translation>GPUs unter einem Commitment</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>Keine GPUs</translation>
    </message>
    <message>
        <source>Months left</source>
        <translation>Restliche Monate</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Guthaben</translation>
    </message>
    <message>
        <source>No credits</source>
        <translation>Kein Guthaben</translation>
    </message>
    <message>
        <source>Months until they expire</source>
        <translation>Monate bis zum Verfall</translation>
    </message>
    <message>
        <source>Growth in a year</source>
        <translation>Wachstum im Jahr</translation>
    </message>
    <message>
        <source>No growth</source>
        <translation>Kein Wachstum</translation>
    </message>
    <message>
        <source>Any commitment?</source>
        <translation>Ein Commitment?</translation>
    </message>
    <message>
        <source>Any credits?</source>
        <translation>Guthaben?</translation>
    </message>
    <message>
        <source>What work, growing how fast a year?</source>
        <translation>Welche Arbeit, welches Wachstum?</translation>
    </message>
    <message>
        <source>How sure is the forecast?</source>
        <translation>Wie sicher ist die Prognose?</translation>
    </message>
    <message>
        <source>In which currency?</source>
        <translation>In welcher Währung?</translation>
    </message>
    <message>
        <source>%1 for one US dollar</source>
        <translation>%1 für einen US-Dollar</translation>
    </message>
    <message>
        <source>An API, by the token</source>
        <translation>Eine API, nach Token</translation>
    </message>
    <message>
        <source>%1 output</source>
        <translation>%1 Ausgabe</translation>
    </message>
    <message>
        <source>No cached input</source>
        <translation>Keine Eingabe im Cache</translation>
    </message>
    <message>
        <source>Published throughput</source>
        <translation>Veröffentlichter Durchsatz</translation>
    </message>
    <message>
        <source>What, at what price?</source>
        <translation>Was, zu welchem Preis?</translation>
    </message>
    <message>
        <source>What kind of tokens?</source>
        <translation>Welche Art von Token?</translation>
    </message>
    <message>
        <source>Our monthly API bill is</source>
        <translation>Unsere API-Monatsrechnung ist</translation>
    </message>
    <message>
        <source>Our tokens a month are</source>
        <translation>Unsere Token pro Monat sind</translation>
    </message>
</context>
<context>
    <name>rackoner::StressDialog</name>
    <message>
        <source>Your own stress</source>
        <translation>Eigener Stresstest</translation>
    </message>
    <message>
        <source>What turns out otherwise once the first contract or purchase is signed. The inputs below change from the start.</source>
        <translation>Was anders kommt, nachdem der erste Vertrag oder Kauf abgeschlossen ist. Die Eingaben unten ändern sich von Beginn an.</translation>
    </message>
    <message>
        <source>Such as: our largest customer leaves</source>
        <translation>Zum Beispiel: Unser größter Kunde springt ab</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Demand, against the plan</source>
        <translation>Bedarf, relativ zum Plan</translation>
    </message>
    <message>
        <source>Demand changes after</source>
        <translation>Bedarf ändert sich nach</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>This stress changes nothing yet. Change the demand, or add an input.</source>
        <translation>Dieser Stresstest ändert noch nichts. Ändern Sie den Bedarf, oder fügen Sie eine Eingabe hinzu.</translation>
    </message>
</context>
<context>
    <name>rackoner::StressView</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>Was er ändert</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a stress…</source>
        <translation>Stresstest hinzufügen…</translation>
    </message>
    <message>
        <source>Your own stresses</source>
        <translation>Eigene Stresstests</translation>
    </message>
    <message>
        <source>Options against stresses</source>
        <translation>Optionen im Stresstest</translation>
    </message>
    <message>
        <source>Remove a stress</source>
        <translation>Stresstest entfernen</translation>
    </message>
</context>
<context>
    <name>rackoner::ThresholdsDialog</name>
    <message>
        <source>Thresholds of the decision matrix</source>
        <translation>Schwellenwerte der Entscheidungsmatrix</translation>
    </message>
    <message>
        <source>Restore the usual values</source>
        <translation>Übliche Werte wiederherstellen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Schwellenwerte</translation>
    </message>
    <message>
        <source>These rules of thumb are industry estimates, from vendors’ buying guides of 2025–26. They are saved with the scenario, and never change the verdict.</source>
        <translation>Diese Faustregeln sind Branchenschätzungen aus Einkaufsleitfäden von Anbietern der Jahre 2025–26. Sie werden mit dem Szenario gespeichert und ändern nie die Empfehlung.</translation>
    </message>
</context>
<context>
    <name>rackoner::TimelineChart</name>
    <message>
        <source>MMM yy</source>
        <extracomment>A month on an axis, as a pattern of Qt&apos;s.</extracomment>
        <translation>MMM yy</translation>
    </message>
    <message>
        <source>MMM</source>
        <translation>MMM</translation>
    </message>
    <message>
        <source>%1, too late</source>
        <translation>%1, zu spät</translation>
    </message>
    <message>
        <source>Paying for both</source>
        <translation>Doppelte Kosten</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsangaben</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
</context>
<context>
    <name>rackoner::TimelineView</name>
    <message>
        <source>The timeline</source>
        <translation>Der Zeitplan</translation>
    </message>
    <message>
        <source>Cumulative cash</source>
        <translation>Kumulierte Zahlungen</translation>
    </message>
    <message>
        <source>Without a plan</source>
        <translation>Ohne Plan</translation>
    </message>
    <message>
        <source>These three figures stand for the whole move. A plan works them out from four phases, the data and the people, and takes their place.</source>
        <translation>Diese drei Zahlen stehen für den gesamten Umzug. Ein Plan berechnet sie aus vier Phasen, den Daten und dem Personal und tritt an ihre Stelle.</translation>
    </message>
    <message>
        <source>Drag the end of a bar. The hatched part is contingency</source>
        <translation>Ziehen Sie am Ende eines Balkens. Der schraffierte Teil ist Puffer</translation>
    </message>
    <message>
        <source>If it overruns</source>
        <translation>Bei Verzug</translation>
    </message>
    <message>
        <source>Each comes on top of the contingency, while both platforms are paid for</source>
        <translation>Jeder kommt zum Puffer hinzu, während beide Plattformen bezahlt werden</translation>
    </message>
    <message>
        <source>From now, not discounted</source>
        <translation>Ab jetzt, nicht abgezinst</translation>
    </message>
    <message>
        <source>What the move comes to</source>
        <translation>Was der Umzug ausmacht</translation>
    </message>
    <message>
        <source>Click a number for its formula</source>
        <translation>Ein Klick auf eine Zahl zeigt ihre Formel</translation>
    </message>
    <message>
        <source>Set the plan aside</source>
        <translation>Plan zurückstellen</translation>
    </message>
    <message>
        <source>Plan the move</source>
        <translation>Umzug planen</translation>
    </message>
</context>
<context>
    <name>rackoner::TimingView</name>
    <message>
        <source>What waiting costs</source>
        <translation>Was Warten kostet</translation>
    </message>
    <message>
        <source>Working back</source>
        <translation>Rückwärts gerechnet</translation>
    </message>
    <message>
        <source>From the best month</source>
        <translation>Vom besten Monat aus</translation>
    </message>
    <message>
        <source>What time brings</source>
        <translation>Was die Zeit bringt</translation>
    </message>
    <message>
        <source>Growth, credits and today’s contract</source>
        <translation>Wachstum, Guthaben und heutiger Vertrag</translation>
    </message>
    <message>
        <source>Signed in %1</source>
        <translation>Abschluss im %1</translation>
    </message>
    <message>
        <source>Sign in %1</source>
        <translation>Im %1 abschließen</translation>
    </message>
    <message>
        <source>Cost against the month of signature</source>
        <translation>Kosten nach dem Monat des Abschlusses</translation>
    </message>
    <message>
        <source>Discounted. The wait is in months</source>
        <translation>Abgezinst. Die Wartezeit ist in Monaten</translation>
    </message>
</context>
<context>
    <name>rackoner::TokenCostView</name>
    <message>
        <source>To compare, give the work a throughput, and add an API for the same model.</source>
        <translation>Geben Sie für den Vergleich einen Durchsatz an und fügen Sie eine API für dasselbe Modell hinzu.</translation>
    </message>
    <message>
        <source>An API can run only inference, and there is none. Add it under “What we need”.</source>
        <translation>Eine API kann nur Inferenz übernehmen, und es gibt keine. Fügen Sie sie unter „Unser Bedarf“ hinzu.</translation>
    </message>
    <message>
        <source>Cost of a million tokens of %1</source>
        <translation>Kosten für eine Million Token von %1</translation>
    </message>
    <message>
        <source>%1, at %2 tokens a month</source>
        <translation>%1, bei %2 Token im Monat</translation>
    </message>
</context>
<context>
    <name>rackoner::TokensView</name>
    <message>
        <source>Add an API</source>
        <translation>API hinzufügen</translation>
    </message>
    <message>
        <source>Inference in tokens</source>
        <translation>Inferenz in Token</translation>
    </message>
    <message>
        <source>Name the model and its throughput, and then an API can run the work too. Count input and output tokens together.</source>
        <translation>Nennen Sie Modell und Durchsatz, dann kann auch eine API die Arbeit übernehmen. Zählen Sie Ein- und Ausgabe-Token zusammen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>Token pro Monat</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Ausgabe-Token</translation>
    </message>
    <message>
        <source>Cached input</source>
        <translation>Eingabe im Cache</translation>
    </message>
    <message>
        <source>Throughput of one GPU</source>
        <translation>Durchsatz einer GPU</translation>
    </message>
    <message>
        <source>Throughput first</source>
        <translation>Erst der Durchsatz</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>Nothing is published for this model on these GPUs. Enter your own benchmark.</source>
        <translation>Für dieses Modell auf diesen GPUs ist nichts veröffentlicht. Geben Sie Ihren eigenen Messwert ein.</translation>
    </message>
    <message>
        <source>At prices of your own…</source>
        <translation>Zu eigenen Preisen…</translation>
    </message>
    <message>
        <source>From the catalog…</source>
        <translation>Aus dem Katalog…</translation>
    </message>
</context>
<context>
    <name>rackoner::TornadoChart</name>
    <message>
        <source>At %1, the lead is %2.</source>
        <translation>Bei %1 beträgt der Vorsprung %2.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 to %2*</source>
        <translation>%1 bis %2*</translation>
    </message>
    <message>
        <source>Low value</source>
        <translation>Niedriger Wert</translation>
    </message>
    <message>
        <source>High value</source>
        <translation>Hoher Wert</translation>
    </message>
    <message>
        <source>The verdict flips</source>
        <translation>Die Empfehlung kippt</translation>
    </message>
    <message>
        <source>Lead at the low value</source>
        <translation>Vorsprung beim unteren Wert</translation>
    </message>
    <message>
        <source>Lead at the high value</source>
        <translation>Vorsprung beim oberen Wert</translation>
    </message>
</context>
<context>
    <name>rackoner::TornadoView</name>
    <message>
        <source>What moves the lead</source>
        <translation>Was den Vorsprung bewegt</translation>
    </message>
</context>
<context>
    <name>rackoner::TrackSlider</name>
    <message>
        <source>None eligible</source>
        <translation>Keine zulässig</translation>
    </message>
    <message>
        <source>No option is eligible at %1.</source>
        <translation>Bei %1 ist keine Option zulässig.</translation>
    </message>
    <message>
        <source>No option is eligible from %1 to %2.</source>
        <translation>Von %1 bis %2 ist keine Option zulässig.</translation>
    </message>
    <message>
        <source>%1 wins at %2.</source>
        <translation>%1 gewinnt bei %2.</translation>
    </message>
    <message>
        <source>%1 wins from %2 to %3.</source>
        <translation>%1 gewinnt von %2 bis %3.</translation>
    </message>
</context>
<context>
    <name>rackoner::VerdictCard</name>
    <message>
        <source>Verdict: %1</source>
        <translation>Empfehlung: %1</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Wird aktualisiert…</translation>
    </message>
    <message>
        <source>Nothing eligible</source>
        <translation>Nichts zulässig</translation>
    </message>
    <message>
        <source>Looking for the nearest change…</source>
        <translation>Nächster Wechsel wird gesucht…</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Ohne Konkurrenz</translation>
    </message>
</context>
<context>
    <name>rackoner::VerdictNotes</name>
    <message>
        <source>Leave the choices to Rackoner</source>
        <translation>Die Wahl Rackoner überlassen</translation>
    </message>
    <message>
        <source>Use the best interval</source>
        <translation>Den besten Abstand verwenden</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) to read before acting</source>
        <translation>
            <numerusform>%n Hinweis vor dem Handeln lesen</numerusform>
            <numerusform>%n Hinweise vor dem Handeln lesen</numerusform>
        </translation>
    </message>
    <message>
        <source>We will not need the GPUs after the horizon</source>
        <translation>Wir brauchen die GPUs nach dem Horizont nicht</translation>
    </message>
</context>
<context>
    <name>rackoner::Waterfall</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
</context>
<context>
    <name>rackoner::Workbench</name>
    <message>
        <source>Pin what-if</source>
        <translation>Variante merken</translation>
    </message>
    <message>
        <source>These inputs are already pinned, as “%1”. Move a slider first.</source>
        <translation>Diese Eingaben sind bereits als „%1“ gemerkt. Bewegen Sie zuerst einen Regler.</translation>
    </message>
    <message>
        <source>Switch to “%1”</source>
        <translation>Zu „%1“ wechseln</translation>
    </message>
</context>
<context>
    <name>rackoner::WorkloadChooser</name>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>The workload that utilization, run length, the demand pattern and growth act on.</source>
        <translation>Der Workload, auf den Auslastung, Laufdauer, Bedarfsmuster und Wachstum wirken.</translation>
    </message>
</context>
<context>
    <name>rackoner::WorkloadsView</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>A campaign with dates</source>
        <translation>Eine Kampagne mit Terminen</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>Workload hinzufügen</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Count each in the GPUs that it runs on today. A new one starts with assumptions for its data, jobs and checkpoints, which are under “More”.</source>
        <translation>Zählen Sie jeden in den GPUs, auf denen er heute läuft. Ein neuer beginnt mit Annahmen zu Daten, Jobs und Checkpoints, die unter „Mehr“ stehen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Runs today on</source>
        <translation>Läuft heute auf</translation>
    </message>
    <message>
        <source>Average GPUs</source>
        <translation>GPUs im Mittel</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Im Zeitverlauf</translation>
    </message>
    <message>
        <source>The work is counted in this option’s GPUs. Holdings of other providers and GPU models stop serving it.</source>
        <translation>Die Arbeit wird in den GPUs dieser Option gezählt. Bestände anderer Anbieter und GPU-Modelle bedienen sie nicht mehr.</translation>
    </message>
    <message>
        <source>A yearly rate, phases, a table by month, or a campaign’s dates.</source>
        <translation>Eine Jahresrate, Phasen, eine Tabelle pro Monat oder die Termine einer Kampagne.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>Gezählt in</translation>
    </message>
</context>
</TS>
