<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Text</name>
    <message>
        <source>List the catalog’s prices, import price lists, or extend its instance types.</source>
        <translation>Lister les prix du catalogue, importer des listes de prix ou compléter ses types d’instance.</translation>
    </message>
    <message>
        <source>Only this GPU.</source>
        <translation>Seulement ce GPU.</translation>
    </message>
    <message>
        <source>Only prices that hold in this region.</source>
        <translation>Seulement les prix valables dans cette région.</translation>
    </message>
    <message>
        <source>Only rows that meet at least this level.</source>
        <translation>Seulement les lignes qui atteignent au moins ce niveau.</translation>
    </message>
    <message>
        <source>Say what to do with the catalog: list, import or types.</source>
        <translation>Indiquez quoi faire du catalogue&#xa0;: list, import ou types.</translation>
    </message>
    <message>
        <source>Whose prices they are, if the list does not say.</source>
        <translation>Le fournisseur de ces prix, si la liste ne le dit pas.</translation>
    </message>
    <message>
        <source>Their date, if the list does not say. By default, the file’s.</source>
        <translation>Leur date, si la liste ne la donne pas. Par défaut, celle du fichier.</translation>
    </message>
    <message>
        <source>Leave the outliers out, in place of marking them.</source>
        <translation>Omettre les prix aberrants, au lieu de les signaler.</translation>
    </message>
    <message>
        <source>Show what would be added, and add nothing.</source>
        <translation>Afficher ce qui serait ajouté, sans rien ajouter.</translation>
    </message>
    <message>
        <source>Name the files to import.</source>
        <translation>Indiquez les fichiers à importer.</translation>
    </message>
    <message numerus="yes">
        <source>%n price(s) are outliers. Check them before use.</source>
        <translation>
            <numerusform>%n prix est aberrant. Vérifiez-le avant de l’utiliser.</numerusform>
            <numerusform>%n prix sont aberrants. Vérifiez-les avant de les utiliser.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prices stored in the catalog: %1.</source>
        <translation>Prix enregistrés dans le catalogue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>List or extend the instance types by which bills are read.</source>
        <translation>Lister ou compléter les types d’instance qui servent à lire les factures.</translation>
    </message>
    <message>
        <source>Add a type, or correct one. Repeatable.</source>
        <translation>Ajouter un type, ou en corriger un. Répétable.</translation>
    </message>
    <message>
        <source>Remove a type of your own. Repeatable.</source>
        <translation>Retirer un de vos types. Répétable.</translation>
    </message>
    <message>
        <source>You have no instance type “%1”.</source>
        <translation>Vous n’avez pas de type d’instance «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>Impossible d’écrire la sortie.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Print JSON in place of a table.</source>
        <translation>Afficher du JSON au lieu d’un tableau.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Usage: rackoner %1</source>
        <translation>Usage&#xa0;: rackoner %1</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not “%1”.</source>
        <translation>--set attend KEY=VALUE, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 attend un nombre entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop.</translation>
    </message>
    <message>
        <source>Change an input first, such as utilization=65% or lease.term_months=24. Repeatable.</source>
        <translation>Modifier d’abord un paramètre, par exemple utilization=65% ou lease.term_months=24. Répétable.</translation>
    </message>
    <message>
        <source>The workload that utilization and run_hours mean. By default, the largest.</source>
        <translation>La charge que visent utilization et run_hours. Par défaut, la plus grande.</translation>
    </message>
    <message>
        <source>There is no option “%1”. The options are: %2.</source>
        <translation>Il n’existe pas d’option «&#xa0;%1&#xa0;». Les options sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no workload “%1”.</source>
        <translation>Il n’existe pas de charge «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Name a scenario file.</source>
        <translation>Indiquez un fichier de scénario.</translation>
    </message>
    <message>
        <source>%1, with --set: %2</source>
        <translation>%1, avec --set&#xa0;: %2</translation>
    </message>
    <message>
        <source>Find where two options cost the same as one input moves.</source>
        <translation>Trouver où deux options coûtent autant quand un paramètre varie.</translation>
    </message>
    <message>
        <source>The ids of the two options.</source>
        <translation>Les id des deux options.</translation>
    </message>
    <message>
        <source>What to move: utilization, spend, run_hours, or any number’s key.</source>
        <translation>Ce qui varie&#xa0;: utilization, spend, run_hours, ou la clé de tout nombre.</translation>
    </message>
    <message>
        <source>What stays while utilization moves. By default, spend.</source>
        <translation>Ce qui reste fixe quand l’utilisation varie. Par défaut, spend.</translation>
    </message>
    <message>
        <source>Where the scan starts. By default, the slider’s or the key’s usual range.</source>
        <translation>Le début du balayage. Par défaut, selon la plage usuelle du curseur ou de la clé.</translation>
    </message>
    <message>
        <source>Where the scan ends.</source>
        <translation>La fin du balayage.</translation>
    </message>
    <message>
        <source>--hold takes spend or peak, not “%1”.</source>
        <translation>--hold attend spend ou peak, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The scan would run from %1 to %2, but --from must be below --to.</source>
        <translation>Le balayage irait de %1 à %2, mais --from doit être inférieur à --to.</translation>
    </message>
    <message>
        <source>Name two different options, with --between A B.</source>
        <translation>Indiquez deux options différentes, avec --between A B.</translation>
    </message>
    <message>
        <source>Say what to move, with --over.</source>
        <translation>Indiquez ce qui varie, avec --over.</translation>
    </message>
    <message>
        <source>--hold matters only when utilization moves.</source>
        <translation>--hold ne compte que si l’utilisation varie.</translation>
    </message>
    <message>
        <source>Open the window, on the scenario file if one is given.</source>
        <translation>Ouvrir la fenêtre, sur le fichier de scénario s’il est indiqué.</translation>
    </message>
    <message>
        <source>Show this help. After a subcommand, show its options.</source>
        <translation>Afficher cette aide. Après une sous-commande, afficher ses options.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Rackoner compares renting, committing to, leasing and owning GPUs.</source>
        <translation>Rackoner compare l’usage à la demande, l’engagement, la location et l’achat de GPU.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Usage&#xa0;:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or failed write, 2 wrong usage.</source>
        <translation>Code de sortie&#xa0;: 0 terminé, 1 entrée incorrecte ou échec d’écriture, 2 usage incorrect.</translation>
    </message>
    <message>
        <source>There is no option “%1” here. A subcommand comes first.</source>
        <translation>Il n’y a pas d’option «&#xa0;%1&#xa0;» ici. Une sous-commande doit venir en premier.</translation>
    </message>
    <message>
        <source>The window opens one file, with no options. A subcommand comes first.</source>
        <translation>La fenêtre ouvre un seul fichier, sans options. Une sous-commande doit venir en premier.</translation>
    </message>
    <message>
        <source>There is no subcommand “%1”. The subcommands are: %2.</source>
        <translation>Il n’existe pas de sous-commande «&#xa0;%1&#xa0;». Les sous-commandes sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>See rackoner --help.</source>
        <translation>Voir rackoner --help.</translation>
    </message>
    <message>
        <source>Print the verdict, every option’s cost and the decision matrix.</source>
        <translation>Afficher le verdict, le coût de chaque option et la matrice de décision.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an option and a doubt about it</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Write the board report (.pdf), the workbook (.xlsx) or the ledger (.csv).</source>
        <translation>Écrire le rapport au conseil (.pdf), le classeur (.xlsx) ou l’échéancier (.csv).</translation>
    </message>
    <message>
        <source>For a report: a4 or letter.</source>
        <translation>Pour un rapport&#xa0;: a4 ou letter.</translation>
    </message>
    <message>
        <source>For a report: only page one.</source>
        <translation>Pour un rapport&#xa0;: la première page seulement.</translation>
    </message>
    <message>
        <source>For a report: the sections after page one, such as options,stresses.</source>
        <translation>Pour un rapport&#xa0;: les sections après la première page, par exemple options,stresses.</translation>
    </message>
    <message>
        <source>Say where to write it, with --output and a name that ends in .pdf, .xlsx or .csv.</source>
        <translation>Indiquez où écrire, avec --output et un nom finissant par .pdf, .xlsx ou .csv.</translation>
    </message>
    <message>
        <source>Wrote %1. Verdict: %2.</source>
        <translation>Fichier écrit&#xa0;: %1. Verdict&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Measure demand from scheduler logs, cloud bills, monitoring exports or tables.</source>
        <translation>Mesurer la demande à partir de journaux d’ordonnanceur, de factures cloud, d’exports de supervision ou de tableaux.</translation>
    </message>
    <message>
        <source>Where to write the scenario with the demand in it.</source>
        <translation>Où écrire le scénario contenant la demande.</translation>
    </message>
    <message>
        <source>The workload that is replaced. By default, the largest.</source>
        <translation>La charge remplacée. Par défaut, la plus grande.</translation>
    </message>
    <message>
        <source>Whether the demand replaces that workload or all, or is added.</source>
        <translation>Indique si la demande remplace cette charge ou toutes, ou si elle s’y ajoute.</translation>
    </message>
    <message>
        <source>Change an input of the scenario afterwards. Repeatable.</source>
        <translation>Modifier ensuite un paramètre du scénario. Répétable.</translation>
    </message>
    <message>
        <source>The first day.</source>
        <translation>Le premier jour.</translation>
    </message>
    <message>
        <source>The last day.</source>
        <translation>Le dernier jour.</translation>
    </message>
    <message>
        <source>Only this partition. Repeatable.</source>
        <translation>Seulement cette partition. Répétable.</translation>
    </message>
    <message>
        <source>Only this account. Repeatable.</source>
        <translation>Seulement ce compte. Répétable.</translation>
    </message>
    <message>
        <source>Only this type of GPU. Repeatable.</source>
        <translation>Seulement ce type de GPU. Répétable.</translation>
    </message>
    <message>
        <source>Make a workload for each.</source>
        <translation>Créer une charge pour chacun.</translation>
    </message>
    <message>
        <source>Count a row in each file that holds it.</source>
        <translation>Compter une ligne dans chaque fichier qui la contient.</translation>
    </message>
    <message>
        <source>The GPUs of a type that the catalog lacks. Repeatable.</source>
        <translation>Les GPU d’un type absent du catalogue. Répétable.</translation>
    </message>
    <message>
        <source>A GPU is in use while it is busier than this. By default, 0%.</source>
        <translation>Un GPU est utilisé tant que son activité dépasse ce seuil. Par défaut, 0%.</translation>
    </message>
    <message>
        <source>What the series of a query, or the other columns of a table, hold.</source>
        <translation>Ce que contiennent les séries d’une requête, ou les autres colonnes d’un tableau.</translation>
    </message>
    <message>
        <source>The unit of durations that are bare numbers.</source>
        <translation>L’unité des durées qui sont de simples nombres.</translation>
    </message>
    <message>
        <source>A table’s column for “%1”: its heading, its number, or none.</source>
        <translation>La colonne d’un tableau pour «&#xa0;%1&#xa0;»&#xa0;: son en-tête, son numéro, ou none.</translation>
    </message>
    <message>
        <source>--take %1 changes nothing, since these files do not give it.</source>
        <translation>--take %1 ne change rien, car ces fichiers ne donnent pas cette information.</translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation>Repris&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not taken without --take %1: %2</source>
        <translation>Non repris sans --take %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>For Slurm, run: %1</source>
        <translation>Pour Slurm, exécutez&#xa0;: %1</translation>
    </message>
    <message>
        <source>--into and --output go together.</source>
        <translation>--into et --output vont ensemble.</translation>
    </message>
    <message>
        <source>--%1 needs a scenario, from --into.</source>
        <translation>--%1 nécessite un scénario, donné par --into.</translation>
    </message>
    <message>
        <source>Whether 03/04/2026 has the day or the month first.</source>
        <translation>Indique si 03/04/2026 commence par le jour ou par le mois.</translation>
    </message>
    <message>
        <source>The decimal mark, where 1.234 or 1,234 could be either.</source>
        <translation>Le séparateur décimal, lorsque 1.234 ou 1,234 est ambigu.</translation>
    </message>
    <message>
        <source>What a time is that is a bare number.</source>
        <translation>Ce que représente un instant qui est un simple nombre.</translation>
    </message>
    <message>
        <source>Of text that is not UTF-8 and has no byte order mark, such as windows-1252.</source>
        <translation>Pour un texte qui n’est pas en UTF-8 et n’a pas d’indicateur d’ordre des octets, par exemple windows-1252.</translation>
    </message>
    <message>
        <source>--%1 takes a day such as 2026-05-17, not “%2”.</source>
        <translation>--%1 attend un jour tel que 2026-05-17, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>--busy-above takes a share under 100%, such as 5% or 0.05.</source>
        <translation>--busy-above attend une part inférieure à 100&#xa0;%, telle que 5% ou 0.05.</translation>
    </message>
    <message>
        <source>%1 See %2.</source>
        <comment>a warning, and flags</comment>
        <translation>%1 Voir %2.</translation>
    </message>
    <message>
        <source>%1 Use %2.</source>
        <comment>a question, and flags</comment>
        <translation>%1 Utilisez %2.</translation>
    </message>
    <message>
        <source>List the templates.</source>
        <translation>Lister les modèles.</translation>
    </message>
    <message>
        <source>Name a template, or ask for --list.</source>
        <translation>Indiquez un modèle, ou demandez --list.</translation>
    </message>
    <message>
        <source>Say where to write it, with --output.</source>
        <translation>Indiquez où écrire, avec --output.</translation>
    </message>
    <message>
        <source>Print each option’s chance of being the cheapest, over the file’s ranges.</source>
        <translation>Afficher les chances de chaque option d’être la moins chère, sur les plages du fichier.</translation>
    </message>
    <message>
        <source>How many futures to simulate. By default, 100,000.</source>
        <translation>Le nombre de futurs à simuler. Par défaut, 100&#xa0;000.</translation>
    </message>
    <message>
        <source>The same seed gives the same result. By default, 1.</source>
        <translation>Une même graine donne le même résultat. Par défaut, 1.</translation>
    </message>
    <message>
        <source>By default, one for each core. The result does not depend on it.</source>
        <translation>Par défaut, un par cœur. Le résultat n’en dépend pas.</translation>
    </message>
    <message>
        <source>Also write every trial to this CSV file.</source>
        <translation>Écrire aussi chaque tirage dans ce fichier CSV.</translation>
    </message>
    <message>
        <source>Use the ranges that Rackoner offers, in place of the file’s.</source>
        <translation>Utiliser les plages proposées par Rackoner, au lieu de celles du fichier.</translation>
    </message>
    <message>
        <source>The file has no “uncertainty”, so every trial is the same. Give some ranges, or add --offered.</source>
        <translation>Le fichier n’a pas de clé «&#xa0;uncertainty&#xa0;»&#xa0;: tous les tirages sont donc identiques. Indiquez des plages, ou ajoutez --offered.</translation>
    </message>
    <message>
        <source>Price an option for each month of signature, and name the best.</source>
        <translation>Chiffrer une option pour chaque mois de signature, et désigner le meilleur.</translation>
    </message>
    <message>
        <source>The option to sign.</source>
        <translation>L’option à signer.</translation>
    </message>
    <message>
        <source>Name the option to sign, with --option.</source>
        <translation>Indiquez l’option à signer, avec --option.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The subcommands need none: see rackoner --help.</source>
        <translation>Aucun affichage n’est disponible pour ouvrir la fenêtre. Les sous-commandes n’en ont pas besoin&#xa0;: voir rackoner --help.</translation>
    </message>
    <message>
        <source>SemiAnalysis ClusterMAX</source>
        <translation>SemiAnalysis ClusterMAX</translation>
    </message>
    <message>
        <source>The suggested spare pool</source>
        <translation>La réserve de secours suggérée</translation>
    </message>
    <message>
        <source>A job of eight replica groups</source>
        <translation>Une tâche de huit groupes de répliques</translation>
    </message>
    <message>
        <source>No price is published</source>
        <translation>Aucun prix n’est publié</translation>
    </message>
    <message>
        <source>Cold spare</source>
        <translation>Secours à froid</translation>
    </message>
    <message>
        <source>Hot spares</source>
        <translation>Secours à chaud</translation>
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
        <translation>La migration</translation>
    </message>
    <message>
        <source>Staffing</source>
        <translation>Effectifs</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Demande</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>Node prices</source>
        <translation>Prix des nœuds</translation>
    </message>
    <message>
        <source>Resale</source>
        <translation>Revente</translation>
    </message>
    <message>
        <source>Spot capacity</source>
        <translation>Capacité spot</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Pannes</translation>
    </message>
    <message>
        <source>Prices: %1</source>
        <translation>Prix&#xa0;: %1</translation>
    </message>
    <message>
        <source>Vendors’ migration guides</source>
        <translation>Guides de migration des fournisseurs</translation>
    </message>
    <message>
        <source>Over a direct link</source>
        <translation>Par liaison directe</translation>
    </message>
    <message>
        <source>One job, of at most 64 GPUs</source>
        <translation>Une tâche, de 64 GPU au plus</translation>
    </message>
    <message>
        <source>A misconfigured fabric</source>
        <translation>Une interconnexion mal configurée</translation>
    </message>
    <message>
        <source>A slow transfer</source>
        <translation>Un transfert lent</translation>
    </message>
    <message>
        <source>Thermal throttling</source>
        <translation>Bridage thermique</translation>
    </message>
    <message numerus="yes">
        <source>With %n option(s), there can be from 1 to %1 trials.</source>
        <translation>
            <numerusform>Avec %n option, il peut y avoir de 1 à %1 tirages.</numerusform>
            <numerusform>Avec %n options, il peut y avoir de 1 à %1 tirages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demand halves</source>
        <translation>Demande divisée par deux</translation>
    </message>
    <message>
        <source>Demand doubles</source>
        <translation>Demande doublée</translation>
    </message>
    <message>
        <source>Price trend 20 points lower</source>
        <translation>Tendance des prix −20 points</translation>
    </message>
    <message>
        <source>Price trend 20 points higher</source>
        <translation>Tendance des prix +20 points</translation>
    </message>
    <message>
        <source>The move overruns by 75%</source>
        <translation>Dépassement de 75&#xa0;% de la migration</translation>
    </message>
    <message>
        <source>No resale value</source>
        <translation>Aucune valeur de revente</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Facility and power</source>
        <translation>Site et énergie</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Stockage</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>Plan de contrôle</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personnel</translation>
    </message>
    <message>
        <source>Debugging</source>
        <translation>Débogage</translation>
    </message>
    <message>
        <source>Compliance</source>
        <translation>Conformité</translation>
    </message>
    <message>
        <source>Setup and overlap</source>
        <translation>Mise en place et chevauchement</translation>
    </message>
    <message>
        <source>Today’s bill until cutover</source>
        <translation>Facture actuelle jusqu’à la bascule</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>GPUs by the hour</source>
        <translation>GPU à l’heure</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Loyer</translation>
    </message>
    <message>
        <source>Prepaid rent used</source>
        <translation>Loyer prépayé consommé</translation>
    </message>
    <message>
        <source>Prepayment</source>
        <translation>Prépaiement</translation>
    </message>
    <message>
        <source>Purchase, with extras</source>
        <translation>Achat, avec équipements annexes</translation>
    </message>
    <message>
        <source>Resale value at the horizon</source>
        <translation>Valeur de revente à l’horizon</translation>
    </message>
    <message>
        <source>Extras not used up at the horizon</source>
        <translation>Équipements annexes non amortis à l’horizon</translation>
    </message>
    <message>
        <source>Prepayment not used up at the horizon</source>
        <translation>Prépaiement non consommé à l’horizon</translation>
    </message>
    <message>
        <source>Rent settled at the horizon</source>
        <translation>Loyer soldé à l’horizon</translation>
    </message>
    <message>
        <source>Facility fee</source>
        <translation>Forfait de site</translation>
    </message>
    <message>
        <source>Colocation</source>
        <translation>Colocation</translation>
    </message>
    <message>
        <source>Power when idle</source>
        <translation>Énergie au repos</translation>
    </message>
    <message>
        <source>Extra power when busy</source>
        <translation>Surplus d’énergie en activité</translation>
    </message>
    <message>
        <source>Egress</source>
        <translation>Trafic sortant</translation>
    </message>
    <message>
        <source>Network fees</source>
        <translation>Frais de réseau</translation>
    </message>
    <message>
        <source>Support on rent and fees</source>
        <translation>Support sur loyer et frais</translation>
    </message>
    <message>
        <source>Support on use</source>
        <translation>Support sur l’usage</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Maintenance</translation>
    </message>
    <message>
        <source>Engineers</source>
        <translation>Ingénieurs</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>Support tiers and least fee</source>
        <translation>Paliers et minimum de support</translation>
    </message>
    <message>
        <source>Replacing engineers who leave</source>
        <translation>Remplacement des ingénieurs partis</translation>
    </message>
    <message>
        <source>Sale of today’s hardware</source>
        <translation>Vente du matériel actuel</translation>
    </message>
    <message>
        <source>Value of today’s hardware at the horizon</source>
        <translation>Valeur du matériel actuel à l’horizon</translation>
    </message>
    <message>
        <source>Fault-tolerance licence</source>
        <translation>Licence de tolérance aux pannes</translation>
    </message>
    <message>
        <source>Credits used</source>
        <translation>Crédits utilisés</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Détection</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparation</translation>
    </message>
    <message>
        <source>Start and restart</source>
        <translation>Démarrage et redémarrage</translation>
    </message>
    <message>
        <source>Redone work</source>
        <translation>Travail refait</translation>
    </message>
    <message>
        <source>Checkpoint writes</source>
        <translation>Points de reprise</translation>
    </message>
    <message>
        <source>Tolerance overhead</source>
        <translation>Surcoût de la tolérance</translation>
    </message>
    <message>
        <source>Idle spares</source>
        <translation>GPU de secours inactifs</translation>
    </message>
    <message>
        <source>Useful GPUs</source>
        <translation>GPU utiles</translation>
    </message>
    <message>
        <source>Lost GPUs</source>
        <translation>GPU perdus</translation>
    </message>
    <message>
        <source>Idle GPUs</source>
        <translation>GPU inactifs</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Storage, network</source>
        <translation>Stockage, réseau</translation>
    </message>
    <message>
        <source>Support, services</source>
        <translation>Support, services</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Migration</translation>
    </message>
    <message>
        <source>Until cutover</source>
        <translation>Jusqu’à la bascule</translation>
    </message>
    <message>
        <source>Goodput loss</source>
        <translation>Perte de rendement</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>Le reste</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutre</translation>
    </message>
    <message>
        <source>Bare metal</source>
        <translation>Bare metal</translation>
    </message>
    <message>
        <source>Run length</source>
        <translation>Durée d’exécution</translation>
    </message>
    <message>
        <source>Spend</source>
        <translation>Dépense</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latence</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Predictability</source>
        <translation>Prévisibilité</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizon</translation>
    </message>
    <message>
        <source>Robust</source>
        <translation>Robuste</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>Sensible</translation>
    </message>
    <message>
        <source>Close call</source>
        <translation>Serré</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>Finances</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Exigences</translation>
    </message>
    <message>
        <source>Thresholds of the rules of thumb</source>
        <translation>Seuils des règles empiriques</translation>
    </message>
    <message>
        <source>Workload: %1</source>
        <translation>Charge&#xa0;: %1</translation>
    </message>
    <message>
        <source>Option: %1</source>
        <translation>Option&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an input and its value</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No source given</source>
        <translation>Aucune source indiquée</translation>
    </message>
    <message>
        <source>Left at their defaults, with no source. %1.</source>
        <translation>Laissés à leur valeur par défaut, sans source. %1.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>The ranges behind the simulated futures</source>
        <translation>Les plages à la base des futurs simulés</translation>
    </message>
    <message>
        <source>The same work on every option</source>
        <translation>Le même travail sur chaque option</translation>
    </message>
    <message>
        <source>Cash, month by month</source>
        <translation>Les décaissements, mois par mois</translation>
    </message>
    <message>
        <source>Each month counts GPUs, facility, storage, network, support, staff and compliance. A move adds its setup, and today’s bill until the work has moved. At the horizon, resale value and unused prepayment come back. Present cost discounts all of it to the start of month 1.</source>
        <translation>Chaque mois compte les GPU, le site, le stockage, le réseau, le support, le personnel et la conformité. Une migration y ajoute sa mise en place, ainsi que la facture actuelle jusqu’à ce que le travail ait migré. À l’horizon, la valeur de revente et le prépaiement non consommé sont récupérés. Le coût actualisé ramène le tout au début du mois 1.</translation>
    </message>
    <message>
        <source>The verdict and its grade</source>
        <translation>Le verdict et sa solidité</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The report&apos;s date, as a pattern of Qt&apos;s.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>How to source our GPUs</source>
        <translation>Comment nous procurer nos GPU</translation>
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
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>On balance, the rules of thumb lean neither way.</source>
        <translation>Dans l’ensemble, les règles empiriques ne penchent d’aucun côté.</translation>
    </message>
    <message>
        <source>The rules of thumb lean to the cloud.</source>
        <translation>Les règles empiriques penchent pour le cloud.</translation>
    </message>
    <message>
        <source>The rules of thumb lean to bare metal.</source>
        <translation>Les règles empiriques penchent pour le bare metal.</translation>
    </message>
    <message numerus="yes">
        <source>We priced the same useful work on %n option(s), and none is excluded.</source>
        <translation>
            <numerusform>Nous avons chiffré le même travail utile sur %n option, qui n’est pas exclue.</numerusform>
            <numerusform>Nous avons chiffré le même travail utile sur %n options, et aucune n’est exclue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We priced the same useful work on %n option(s), and the requirements exclude %1.</source>
        <translation>
            <numerusform>Nous avons chiffré le même travail utile sur %n option, et les exigences en excluent %1.</numerusform>
            <numerusform>Nous avons chiffré le même travail utile sur %n options, et les exigences en excluent %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Term, months</source>
        <translation>Durée, mois</translation>
    </message>
    <message>
        <source>Present cost</source>
        <translation>Coût actualisé</translation>
    </message>
    <message>
        <source>A useful GPU-hour</source>
        <translation>Heure-GPU utile</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>Versé d’emblée</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>Engagé</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Excluded. %1</source>
        <translation>Exclue. %1</translation>
    </message>
    <message>
        <source>Fiscal year</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Investissement</translation>
    </message>
    <message>
        <source>Operating</source>
        <translation>Exploitation</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Staying put</source>
        <translation>Statu quo</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Économie</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixe</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Settled at the horizon</source>
        <translation>Soldé à l’horizon</translation>
    </message>
    <message>
        <source>All years</source>
        <translation>Tous exercices</translation>
    </message>
    <message>
        <source>Operating cash: fixed against variable</source>
        <translation>Décaissements d’exploitation&#xa0;: fixes et variables</translation>
    </message>
    <message>
        <source>A dashed line with a hollow badge is an excluded option.</source>
        <translation>Une ligne en tirets avec une pastille creuse désigne une option exclue.</translation>
    </message>
    <message>
        <source>Present cost by line</source>
        <translation>Coût actualisé par poste</translation>
    </message>
    <message>
        <source>GPU-hours are useful, lost to failures and reruns, or idle. The bars run in the order of the key.</source>
        <translation>Les heures-GPU sont utiles, perdues en pannes et réexécutions, ou inactives. Les barres suivent l’ordre de la légende.</translation>
    </message>
    <message>
        <source>%1 (excluded)</source>
        <translation>%1 (exclue)</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Notre cas</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Tranche</translation>
    </message>
    <message>
        <source>Leans to</source>
        <translation>Penche pour</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>Concorde</translation>
    </message>
    <message>
        <source>Disagrees</source>
        <translation>Diverge</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s), discounted at %1</source>
        <translation>
            <numerusform>%n mois, actualisé à %1</numerusform>
            <numerusform>%n mois, actualisés à %1</numerusform>
        </translation>
    </message>
    <message>
        <source>More than today</source>
        <translation>Surcoût sur l’existant</translation>
    </message>
    <message>
        <source>Saved against today</source>
        <translation>Économie sur l’existant</translation>
    </message>
    <message>
        <source>Staying put costs %1</source>
        <translation>Le statu quo coûte %1</translation>
    </message>
    <message>
        <source>It is never behind today</source>
        <translation>Jamais plus chère que l’existant</translation>
    </message>
    <message>
        <source>Not within the horizon</source>
        <translation>Pas d’ici à l’horizon</translation>
    </message>
    <message>
        <source>Saved by not moving</source>
        <translation>Économie sans migrer</translation>
    </message>
    <message>
        <source>Against the runner-up</source>
        <translation>Face à la deuxième option</translation>
    </message>
    <message>
        <source>A month, all in</source>
        <translation>Par mois, tout compris</translation>
    </message>
    <message>
        <source>%1 of it is fixed</source>
        <translation>Dont %1 de frais fixes</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Cost of moving</source>
        <translation>Coût de la migration</translation>
    </message>
    <message>
        <source>So nothing to pay back</source>
        <translation>Donc rien à récupérer</translation>
    </message>
    <message>
        <source>No other plan meets the requirements.</source>
        <translation>Aucun autre plan ne satisfait aux exigences.</translation>
    </message>
    <message>
        <source>No lower price for its GPUs would make it win.</source>
        <translation>Aucune baisse du prix de ses GPU ne lui permettrait de l’emporter.</translation>
    </message>
    <message>
        <source>Where we stand</source>
        <translation>Notre situation</translation>
    </message>
    <message>
        <source>No resolution can be proposed</source>
        <translation>Aucune résolution ne peut être proposée</translation>
    </message>
    <message>
        <source>A requirement has to give way, or another offer has to be found, before anything is signed.</source>
        <translation>Il faut assouplir une exigence, ou trouver une autre offre, avant toute signature.</translation>
    </message>
    <message>
        <source>Present cost of staying put</source>
        <translation>Coût actualisé du statu quo</translation>
    </message>
    <message>
        <source>Options compared</source>
        <translation>Options comparées</translation>
    </message>
    <message>
        <source>All of them are excluded</source>
        <translation>Toutes sont exclues</translation>
    </message>
    <message>
        <source>Present cost of the nearest miss</source>
        <translation>Coût actualisé de l’option la plus proche</translation>
    </message>
    <message>
        <source>The nearest miss</source>
        <translation>L’option la plus proche des exigences</translation>
    </message>
    <message>
        <source>Also to note</source>
        <translation>À noter également</translation>
    </message>
    <message>
        <source>The runner-up</source>
        <translation>La deuxième option</translation>
    </message>
    <message>
        <source>What could go wrong</source>
        <translation>Ce qui pourrait mal tourner</translation>
    </message>
    <message>
        <source>How sure we are</source>
        <translation>Notre degré de certitude</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Type in the blue cells, and every sheet follows. The plan is not sized again: for that, change the scenario in Rackoner.</source>
        <translation>Saisissez dans les cellules bleues, et toutes les feuilles suivent. Le plan n’est pas redimensionné&#xa0;: pour cela, modifiez le scénario dans Rackoner.</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>From the yearly rates. Month 0 is the start, and each month is paid at its end.</source>
        <translation>D’après les taux annuels. Le mois 0 est le début, et chaque mois est payé à terme échu.</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Appartient à</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Settled by Rackoner</source>
        <translation>Fixés par Rackoner</translation>
    </message>
    <message>
        <source>These gave the quantities, the calendar and the verdict, or play no part. Changing them here changes nothing.</source>
        <translation>Ces paramètres ont donné les quantités, le calendrier et le verdict, ou ne jouent aucun rôle. Les modifier ici ne change rien.</translation>
    </message>
    <message>
        <source>%1: step %2 starts at</source>
        <translation>%1&#xa0;: seuil du palier %2</translation>
    </message>
    <message>
        <source>%1: rate of step %2</source>
        <translation>%1&#xa0;: tarif du palier %2</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Discount factor</source>
        <translation>Facteur d’actualisation</translation>
    </message>
    <message>
        <source>Price index</source>
        <translation>Indice des prix</translation>
    </message>
    <message>
        <source>Inflation index</source>
        <translation>Indice d’inflation</translation>
    </message>
    <message>
        <source>The timeline</source>
        <translation>Le calendrier</translation>
    </message>
    <message>
        <source>Each phase includes a contingency of %1.</source>
        <translation>Chaque phase comprend une marge pour aléas de %1.</translation>
    </message>
    <message>
        <source>The months of paying for both</source>
        <translation>Les mois de double paiement</translation>
    </message>
    <message>
        <source>Cumulative cash, not discounted.</source>
        <translation>Décaissements cumulés, non actualisés.</translation>
    </message>
    <message>
        <source>People and equipment</source>
        <translation>Personnel et équipement</translation>
    </message>
    <message>
        <source>If it overruns</source>
        <translation>En cas de dépassement</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>Dépassement</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>In the figures</source>
        <translation>Dans les chiffres</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Goodput is the share of working GPUs’ hours that does useful work. Hours and money are those of the first month on each option.</source>
        <translation>Le rendement utile est la part des heures des GPU en activité qui produit un travail utile. Les heures et les montants sont ceux du premier mois sur chaque option.</translation>
    </message>
    <message>
        <source>Where the lost hours go</source>
        <translation>Où passent les heures perdues</translation>
    </message>
    <message>
        <source>The cost stack</source>
        <translation>La structure des coûts</translation>
    </message>
    <message>
        <source>Two offers at one price</source>
        <translation>Deux offres au même prix</translation>
    </message>
    <message>
        <source>Goodput against job size</source>
        <translation>Rendement utile selon la taille de tâche</translation>
    </message>
    <message>
        <source>Failure responses</source>
        <translation>Réponses aux pannes</translation>
    </message>
    <message>
        <source>When to sign</source>
        <translation>Quand signer</translation>
    </message>
    <message>
        <source>Everything, or only training</source>
        <translation>Tout, ou l’entraînement seul</translation>
    </message>
    <message>
        <source>The checklist</source>
        <translation>La liste de contrôle</translation>
    </message>
    <message>
        <source>GPUs to run</source>
        <translation>GPU à exploiter</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>Heures-GPU</translation>
    </message>
    <message>
        <source>Busy share</source>
        <translation>Taux d’activité</translation>
    </message>
    <message>
        <source>Months to the cutover</source>
        <translation>Mois jusqu’à la bascule</translation>
    </message>
    <message>
        <source>Part of the month</source>
        <translation>Fraction du mois</translation>
    </message>
    <message>
        <source>Nodes in service</source>
        <translation>Nœuds en service</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, sur %2</translation>
    </message>
    <message>
        <source>In formulas, 730 is the hours in a month and 1000 the GB in a TB. Other whole numbers are months, or the GPUs in a node.</source>
        <translation>Dans les formules, 730 est le nombre d’heures d’un mois et 1000 le nombre de Go d’un To. Les autres entiers sont des mois, ou le nombre de GPU par nœud.</translation>
    </message>
    <message>
        <source>%1, from month %2</source>
        <translation>%1, à partir du mois %2</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Décaissements</translation>
    </message>
    <message>
        <source>Present value</source>
        <translation>Valeur actualisée</translation>
    </message>
    <message>
        <source>All months</source>
        <translation>Tous les mois</translation>
    </message>
    <message>
        <source>Workings that hold for more than a month</source>
        <translation>Calculs valables pour plus d’un mois</translation>
    </message>
    <message>
        <source>Line: %1</source>
        <translation>Poste&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (no cash)</source>
        <translation>%1 (sans décaissement)</translation>
    </message>
    <message>
        <source>This paper</source>
        <translation>Le présent rapport</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a stress and what it changes</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The saving of %1</source>
        <translation>L’économie avec %1</translation>
    </message>
    <message>
        <source>The range of the cash paid</source>
        <translation>La fourchette des décaissements</translation>
    </message>
    <message>
        <source>What to find out next</source>
        <translation>Ce qu’il reste à éclaircir</translation>
    </message>
    <message>
        <source>How much to sign for, on %1</source>
        <translation>Quelle capacité signer, sur %1</translation>
    </message>
    <message>
        <source>What moves the lead</source>
        <translation>Ce qui fait varier l’avance</translation>
    </message>
    <message>
        <source>Who wins where</source>
        <translation>Qui l’emporte, et où</translation>
    </message>
    <message>
        <source>For a scenario of this size, the winner map and what moves the lead are left to Rackoner’s Risk page.</source>
        <translation>Pour un scénario de cette taille, la carte des gagnants et ce qui fait varier l’avance sont à consulter sur la page Risque de Rackoner.</translation>
    </message>
    <message numerus="yes">
        <source>We also looked at %n other case(s), with every option sized afresh.</source>
        <translation>
            <numerusform>Nous avons aussi étudié %n autre cas, en redimensionnant chaque option.</numerusform>
            <numerusform>Nous avons aussi étudié %n autres cas, en redimensionnant chaque option.</numerusform>
        </translation>
    </message>
    <message>
        <source>The inputs that differ</source>
        <translation>Les paramètres qui diffèrent</translation>
    </message>
    <message>
        <source>What each difference is worth in “%1”</source>
        <translation>Ce que vaut chaque différence dans «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Synthèse</translation>
    </message>
    <message>
        <source>Verdict: %1.</source>
        <translation>Verdict&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>GPUs signed for</source>
        <translation>GPU souscrits</translation>
    </message>
    <message>
        <source>Saving against today</source>
        <translation>Économie sur l’existant</translation>
    </message>
    <message>
        <source>Total cash</source>
        <translation>Total décaissé</translation>
    </message>
    <message>
        <source>Cash, not discounted: %1</source>
        <translation>Décaissements non actualisés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Payback, as of the export</source>
        <translation>Délai de retour, à la date de l’export</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Recommandée</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>Admissible</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>Exclue&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing was saved, since the workbook cannot be put together: %1</source>
        <translation>Rien n’a été enregistré, car le classeur ne peut pas être assemblé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Measured: %1, %2 to %3</source>
        <translation>Mesuré&#xa0;: %1, %2 – %3</translation>
    </message>
    <message numerus="yes">
        <source>Measured: %1, %n day(s)</source>
        <translation>
            <numerusform>Mesuré&#xa0;: %1, %n jour</numerusform>
            <numerusform>Mesuré&#xa0;: %1, %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Other work</source>
        <translation>Autre travail</translation>
    </message>
    <message>
        <source>Account %1</source>
        <translation>Compte %1</translation>
    </message>
    <message>
        <source>Run length and job size</source>
        <translation>Durée d’exécution et taille de tâche</translation>
    </message>
    <message>
        <source>Replace one workload</source>
        <translation>Remplacer une charge</translation>
    </message>
    <message>
        <source>Replace all workloads</source>
        <translation>Remplacer toutes les charges</translation>
    </message>
    <message>
        <source>Add to the workloads</source>
        <translation>Ajouter aux charges</translation>
    </message>
    <message>
        <source>The bill’s price may not be the whole price.</source>
        <translation>Le prix de la facture n’est peut-être pas le prix complet.</translation>
    </message>
    <message>
        <source>%1 of storage, for %2 a month</source>
        <translation>%1 de stockage, pour %2 par mois</translation>
    </message>
    <message>
        <source>%1 of egress, for %2 a month</source>
        <translation>%1 de trafic sortant, pour %2 par mois</translation>
    </message>
    <message>
        <source>Runs of %1, on %2</source>
        <translation>Exécutions de %1, sur %2</translation>
    </message>
    <message>
        <source>Half of the GPU-hours were in longer jobs, and half in larger ones.</source>
        <translation>La moitié des heures-GPU relevait de tâches plus longues, et la moitié de tâches plus grandes.</translation>
    </message>
    <message>
        <source>Growth of %1</source>
        <translation>Croissance de %1</translation>
    </message>
    <message>
        <source>A past trend is no forecast.</source>
        <translation>Une tendance passée n’est pas une prévision.</translation>
    </message>
    <message>
        <source>The bill is in %1 and the scenario in %2, so no price is taken from it.</source>
        <translation>La facture est en %1 et le scénario en %2&#xa0;: aucun prix n’en est donc repris.</translation>
    </message>
    <message numerus="yes">
        <source>The scenario keeps %n other workload(s), on top of this demand.</source>
        <translation>
            <numerusform>Le scénario conserve %n autre charge, en plus de cette demande.</numerusform>
            <numerusform>Le scénario conserve %n autres charges, en plus de cette demande.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no use of GPUs to put into the scenario.</source>
        <translation>Il n’y a aucun usage de GPU à reporter dans le scénario.</translation>
    </message>
    <message>
        <source>The average is under %1, which is too little to plan for.</source>
        <translation>La moyenne est inférieure à %1, ce qui est trop peu pour planifier.</translation>
    </message>
    <message>
        <source>Measured work</source>
        <translation>Travail mesuré</translation>
    </message>
    <message>
        <source>the start of the usage</source>
        <translation>le début de l’usage</translation>
    </message>
    <message>
        <source>the amount that was used</source>
        <translation>la quantité utilisée</translation>
    </message>
    <message>
        <source>the line item’s type</source>
        <translation>le type de ligne de facturation</translation>
    </message>
    <message>
        <source>the instance type, or a description with it</source>
        <translation>le type d’instance, ou une description qui le contient</translation>
    </message>
    <message>
        <source>the unit of the usage</source>
        <translation>l’unité d’usage</translation>
    </message>
    <message>
        <source>Some rows are in %1 and others in %2. Import one currency at a time.</source>
        <translation>Certaines lignes sont en %1 et d’autres en %2. Importez une seule devise à la fois.</translation>
    </message>
    <message>
        <source>The bill has no column of costs, so it gives hours and no price.</source>
        <translation>La facture n’a pas de colonne de coûts&#xa0;: elle donne donc des heures, mais pas de prix.</translation>
    </message>
    <message>
        <source>The bill has no EffectiveCost, so BilledCost was used. That leaves out what was paid in advance.</source>
        <translation>La facture n’a pas de colonne EffectiveCost&#xa0;: BilledCost a donc été utilisée. Cela omet ce qui a été payé d’avance.</translation>
    </message>
    <message>
        <source>Rows have no end, and were taken to last an hour.</source>
        <translation>Les lignes n’ont pas de fin, et ont été supposées durer une heure.</translation>
    </message>
    <message>
        <source>“%1” looks like a GPU or another accelerator, but is not among the instance types. Its %2 and %3 are left out until it is added.</source>
        <translation>«&#xa0;%1&#xa0;» ressemble à un GPU ou à un autre accélérateur, mais ne figure pas parmi les types d’instance. Son usage (%2) et son coût (%3) sont omis tant que ce type n’est pas ajouté.</translation>
    </message>
    <message>
        <source>Credits of %1 are not taken off the price, since they will run out. Enter what is left of them as the option’s credits.</source>
        <translation>Des crédits de %1 ne sont pas déduits du prix, car ils s’épuiseront. Saisissez leur solde dans les crédits de l’option.</translation>
    </message>
    <message>
        <source>Discounts of %1 name no GPU, and are not in the price. Export net costs to have them in it.</source>
        <translation>Des remises de %1 ne désignent aucun GPU, et ne sont pas dans le prix. Exportez les coûts nets pour les y inclure.</translation>
    </message>
    <message>
        <source>%1 was paid for commitments that went unused. That is not in the price.</source>
        <translation>Un montant de %1 a été payé pour des engagements inutilisés. Il n’est pas dans le prix.</translation>
    </message>
    <message>
        <source>Commitments that cost %1 are not in the price. Export amortized costs, with all credits, to have them in it.</source>
        <translation>Des engagements ayant coûté %1 ne sont pas dans le prix. Exportez les coûts amortis, avec tous les crédits, pour les y inclure.</translation>
    </message>
    <message>
        <source>%1 were reserved but unused. They count, since they were held and paid for.</source>
        <translation>Une réservation de %1 est restée inutilisée. Elle compte, car cette capacité était allouée et payée.</translation>
    </message>
    <message>
        <source>The machines that hold the older GPUs cannot be told from others, so the price leaves them out.</source>
        <translation>Les machines qui hébergent les GPU plus anciens ne se distinguent pas des autres&#xa0;: le prix ne les inclut donc pas.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Sa taille dépasse la limite de %1&#xa0;Mo.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as windows-1252 or Shift_JIS.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu. Essayez un nom tel que windows-1252 ou Shift_JIS.</translation>
    </message>
    <message>
        <source>Busy is not allocated. A GPU counts here only while it works, but a job holds it, and is billed for it, while it waits too. Real demand is higher, so prefer a scheduler’s log or a bill.</source>
        <translation>Actif ne veut pas dire alloué. Un GPU ne compte ici que lorsqu’il travaille, alors qu’une tâche le retient, et le paie, aussi lorsqu’il attend. La demande réelle est plus élevée&#xa0;: préférez un journal d’ordonnanceur ou une facture.</translation>
    </message>
    <message numerus="yes">
        <source>No GPUs were found in %Ln row(s).</source>
        <translation>
            <numerusform>Aucun GPU n’a été trouvé dans %Ln ligne.</numerusform>
            <numerusform>Aucun GPU n’a été trouvé dans %Ln lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No GPU was in use in what is chosen.</source>
        <translation>Aucun GPU n’était utilisé dans la sélection.</translation>
    </message>
    <message>
        <source>The history covers only %1, which is too short to plan from. Four weeks show the weekly pattern, and three months a trend.</source>
        <translation>L’historique ne couvre que %1, ce qui est trop court pour planifier. Quatre semaines montrent le profil hebdomadaire, et trois mois une tendance.</translation>
    </message>
    <message>
        <source>The bill runs from %1 to %2, but the average covers only the time from the first GPU to the last. Choose the days to count the idle time too.</source>
        <translation>La facture va du %1 au %2, mais la moyenne ne couvre que la période du premier au dernier GPU. Choisissez les jours pour compter aussi le temps d’inactivité.</translation>
    </message>
    <message>
        <source>The first fifth of the history is far quieter than the rest. If the log holds only the long jobs of that time, choose a later first day.</source>
        <translation>Le premier cinquième de l’historique est bien plus calme que le reste. Si le journal ne contient que les tâches longues de cette période, choisissez un premier jour plus tardif.</translation>
    </message>
    <message>
        <source>There are gaps with no samples, %1 in all. They are left out of the average, and not counted as idle.</source>
        <translation>Il y a des périodes sans échantillon, %1 au total. Elles sont omises de la moyenne, et ne comptent pas comme de l’inactivité.</translation>
    </message>
    <message>
        <source>There is a gap of %1 with no GPUs, from %2. It counts as idle. If a file is missing, or the cluster was down, choose other days.</source>
        <translation>Il y a une période de %1 sans GPU, à partir du %2. Elle compte comme de l’inactivité. S’il manque un fichier, ou si le cluster était à l’arrêt, choisissez d’autres jours.</translation>
    </message>
    <message>
        <source>Use was at or near its peak of %1 for %2 of the time. If the cluster or the quota was full then, work was waiting, and demand is higher than this shows.</source>
        <translation>L’usage était à son pic de %1, ou presque, pendant %2 du temps. Si le cluster ou le quota était alors saturé, du travail attendait, et la demande est plus élevée qu’il n’y paraît.</translation>
    </message>
    <message>
        <source>Utilization is under 1%, which a scenario cannot hold, so the curve averages the busiest 1% of the time.</source>
        <translation>Le taux d’utilisation est inférieur à 1&#xa0;%, ce qu’un scénario n’admet pas&#xa0;: la courbe fait donc la moyenne du 1&#xa0;% du temps le plus chargé.</translation>
    </message>
    <message>
        <source>day %1</source>
        <translation>jour %1</translation>
    </message>
    <message>
        <source>There are more jobs or samples than the limit of %L1. Export a shorter period.</source>
        <translation>Le nombre de tâches ou d’échantillons dépasse la limite de %L1. Exportez une période plus courte.</translation>
    </message>
    <message>
        <source>This is of another kind (%1) than the files before it (%2), and may show the same GPUs again. Import one kind at a time.</source>
        <translation>Ce fichier est d’un autre type (%1) que les précédents (%2), et peut montrer à nouveau les mêmes GPU. Importez un seul type à la fois.</translation>
    </message>
    <message>
        <source>Line %1 has too many or too few columns. A text in it may hold the delimiter.</source>
        <translation>La ligne %1 a trop ou trop peu de colonnes. Un de ses textes contient peut-être le séparateur.</translation>
    </message>
    <message>
        <source>In line %1, “%2” cannot be read as %3.</source>
        <translation>À la ligne %1, impossible de lire «&#xa0;%2&#xa0;» comme %3.</translation>
    </message>
    <message>
        <source>Most of its rows cannot be used. %1</source>
        <translation>La plupart de ses lignes sont inutilisables. %1</translation>
    </message>
    <message>
        <source>There are more combinations of partition, account and GPU type than the limit of %L1.</source>
        <translation>Le nombre de combinaisons de partition, de compte et de type de GPU dépasse la limite de %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with a fault were left out, so the figures may be too low. The first: %1</source>
        <translation>
            <numerusform>%Ln ligne défectueuse a été omise&#xa0;: les chiffres sont donc peut-être trop bas. La voici&#xa0;: %1</numerusform>
            <numerusform>%Ln lignes défectueuses ont été omises&#xa0;: les chiffres sont donc peut-être trop bas. La première&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with no end, duration or amount were left out, so the figures may be too low.</source>
        <translation>
            <numerusform>%Ln ligne sans fin, durée ni quantité a été omise&#xa0;: les chiffres sont donc peut-être trop bas.</numerusform>
            <numerusform>%Ln lignes sans fin, durée ni quantité ont été omises&#xa0;: les chiffres sont donc peut-être trop bas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The files overlap: %Ln row(s) that an earlier file also holds were not counted again. They can be added instead.</source>
        <translation>
            <numerusform>Les fichiers se recoupent&#xa0;: %Ln ligne déjà présente dans un fichier précédent n’a pas été recomptée. Vous pouvez choisir de l’additionner.</numerusform>
            <numerusform>Les fichiers se recoupent&#xa0;: %Ln lignes déjà présentes dans un fichier précédent n’ont pas été recomptées. Vous pouvez choisir de les additionner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The times run from %1 to %2, which is more than the limit of %n year(s). Some of them are probably wrong.</source>
        <translation>
            <numerusform>Les dates vont du %1 au %2, ce qui dépasse la limite de %n an. Certaines sont probablement fausses.</numerusform>
            <numerusform>Les dates vont du %1 au %2, ce qui dépasse la limite de %n ans. Certaines sont probablement fausses.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has no headings, so “%1” has to be a column’s number.</source>
        <translation>Le tableau n’a pas d’en-têtes&#xa0;: «&#xa0;%1&#xa0;» doit donc être un numéro de colonne.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Did you mean “%2”?</source>
        <translation>Il n’existe pas de colonne «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>It is no Slurm log, bill or monitoring export, and none of its columns is named like a time or a number of GPUs.</source>
        <translation>Ce n’est ni un journal Slurm, ni une facture, ni un export de supervision, et aucun nom de colonne n’évoque un instant ou un nombre de GPU.</translation>
    </message>
    <message>
        <source>No column is named like a start or a time. Choose it. For nvidia-smi, add timestamp to --query-gpu.</source>
        <translation>Aucun nom de colonne n’évoque un début ou un instant. Choisissez la colonne. Pour nvidia-smi, ajoutez timestamp à --query-gpu.</translation>
    </message>
    <message>
        <source>Choose only one of GPUs, GPU-hours and the busy share.</source>
        <translation>Ne choisissez qu’un élément parmi les GPU, les heures-GPU et le taux d’activité.</translation>
    </message>
    <message>
        <source>No column is named like a number of GPUs, or like how busy one was. Choose it among: %1.</source>
        <translation>Aucun nom de colonne n’évoque un nombre de GPU, ni l’activité d’un GPU. Choisissez la colonne parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The rows seem to be jobs, but no column is named like an end or a duration. Choose it.</source>
        <translation>Les lignes semblent être des tâches, mais aucun nom de colonne n’évoque une fin ou une durée. Choisissez la colonne.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Jour en premier</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mois en premier</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Point&#xa0;: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Virgule&#xa0;: 1.234,5</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Spreadsheet dates</source>
        <translation>Dates de tableur</translation>
    </message>
    <message>
        <source>Year, month and day</source>
        <translation>Année, mois et jour</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Heures</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Numbers of GPUs</source>
        <translation>Nombres de GPU</translation>
    </message>
    <message>
        <source>How busy a GPU was</source>
        <translation>Activité d’un GPU</translation>
    </message>
    <message>
        <source>Start or time</source>
        <translation>Début ou instant</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Nodes, times GPUs</source>
        <translation>Nœuds, × GPU</translation>
    </message>
    <message>
        <source>Host or device</source>
        <translation>Hôte ou appareil</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>Type de GPU</translation>
    </message>
    <message>
        <source>There are headings, but no rows under them.</source>
        <translation>Il y a des en-têtes, mais aucune ligne en dessous.</translation>
    </message>
    <message>
        <source>This is a list of prices, not a history of use. It goes into the catalog: rackoner catalog import.</source>
        <translation>C’est une liste de prix, et non un historique d’usage. Sa place est dans le catalogue&#xa0;: rackoner catalog import.</translation>
    </message>
    <message>
        <source>Some bytes are not UTF-8. No number depends on them, but names may look wrong until an encoding is chosen, such as windows-1252.</source>
        <translation>Certains octets ne sont pas en UTF-8. Aucun nombre n’en dépend, mais des noms peuvent mal s’afficher tant qu’un encodage, tel que windows-1252, n’est pas choisi.</translation>
    </message>
    <message>
        <source>Its dates or numbers are written in ways that contradict one another.</source>
        <translation>Ses dates ou ses nombres sont écrits de façons contradictoires.</translation>
    </message>
    <message>
        <source>Each job is taken to start when it was submitted. That shows demand as if nothing had queued.</source>
        <translation>Chaque tâche est supposée démarrer à sa soumission. La demande apparaît ainsi comme s’il n’y avait eu aucune file d’attente.</translation>
    </message>
    <message>
        <source>The JSON is broken near “%1”: %2.</source>
        <translation>Le JSON est incorrect près de «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>One entry of the JSON is larger than the limit of %1 MB.</source>
        <translation>Une entrée du JSON dépasse la limite de %1&#xa0;Mo.</translation>
    </message>
    <message>
        <source>The JSON is cut short or broken. Export it again.</source>
        <translation>Le JSON est tronqué ou incorrect. Exportez-le à nouveau.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>It seems to be UTF-16 with no byte order mark. Choose the encoding UTF-16LE or UTF-16BE.</source>
        <translation>Il semble être en UTF-16 sans indicateur d’ordre des octets. Choisissez l’encodage UTF-16LE ou UTF-16BE.</translation>
    </message>
    <message>
        <source>It holds no table with commas, semicolons, tabs or bars between its columns.</source>
        <translation>Il ne contient aucun tableau dont les colonnes soient séparées par des virgules, des points-virgules, des tabulations ou des barres.</translation>
    </message>
    <message>
        <source>There are more prices than the limit of %L1.</source>
        <translation>Le nombre de prix dépasse la limite de %L1.</translation>
    </message>
    <message>
        <source>Rows with a fault were left out. The first: line %1 has too many or too few columns.</source>
        <translation>Des lignes défectueuses ont été omises. La première&#xa0;: la ligne %1 a trop ou trop peu de colonnes.</translation>
    </message>
    <message>
        <source>Rows with a fault were left out. The first: in line %1, “%2” cannot be read as %3.</source>
        <translation>Des lignes défectueuses ont été omises. La première&#xa0;: à la ligne %1, impossible de lire «&#xa0;%2&#xa0;» comme %3.</translation>
    </message>
    <message>
        <source>The chosen days hold no usage. It runs from %1 to %2.</source>
        <translation>Les jours choisis ne contiennent aucun usage. Celui-ci va du %1 au %2.</translation>
    </message>
    <message>
        <source>%1: no GPUs were used under “%2”. There are: %3.</source>
        <translation>%1&#xa0;: aucun GPU n’a été utilisé sous «&#xa0;%2&#xa0;». Valeurs présentes&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The date “%1” does not fit the chosen order of day and month.</source>
        <translation>La date «&#xa0;%1&#xa0;» ne correspond pas à l’ordre choisi pour le jour et le mois.</translation>
    </message>
    <message>
        <source>Some dates have the day first and others the month, such as “%1”. Export the file again, without saving it from a spreadsheet.</source>
        <translation>Certaines dates commencent par le jour et d’autres par le mois, comme «&#xa0;%1&#xa0;». Exportez à nouveau le fichier, sans l’enregistrer depuis un tableur.</translation>
    </message>
    <message>
        <source>The duration “%1” could be hours and minutes, or minutes and seconds.</source>
        <translation>La durée «&#xa0;%1&#xa0;» peut être en heures et minutes, ou en minutes et secondes.</translation>
    </message>
    <message>
        <source>In the date “%1”, either the day or the month could come first, and nothing in the file settles it.</source>
        <translation>La date «&#xa0;%1&#xa0;» peut commencer par le jour ou par le mois, et rien dans le fichier ne permet de trancher.</translation>
    </message>
    <message>
        <source>Dates with dots, such as “%1”, were read with the day first.</source>
        <translation>Les dates avec des points, comme «&#xa0;%1&#xa0;», ont été lues avec le jour en premier.</translation>
    </message>
    <message>
        <source>The number “%1” could have three decimals or be in the thousands, and nothing in the file settles it.</source>
        <translation>Le nombre «&#xa0;%1&#xa0;» peut avoir trois décimales ou compter des milliers, et rien dans le fichier ne permet de trancher.</translation>
    </message>
    <message>
        <source>The time “%1” could be a spreadsheet’s date, or a number of seconds.</source>
        <translation>L’instant «&#xa0;%1&#xa0;» peut être une date de tableur, ou un nombre de secondes.</translation>
    </message>
    <message>
        <source>Times are bare numbers. They were read as seconds from an unknown date.</source>
        <translation>Les instants sont de simples nombres. Ils ont été lus comme des secondes depuis une date inconnue.</translation>
    </message>
    <message>
        <source>Durations are bare numbers. They were read as seconds.</source>
        <translation>Les durées sont de simples nombres. Elles ont été lues comme des secondes.</translation>
    </message>
    <message>
        <source>The built-in price is %1</source>
        <translation>Le prix intégré est de %1</translation>
    </message>
    <message>
        <source>The median for this GPU is %1</source>
        <translation>La médiane pour ce GPU est de %1</translation>
    </message>
    <message>
        <source>No GPU costs that, so check the unit</source>
        <translation>Aucun GPU ne coûte ce prix&#xa0;: vérifiez l’unité</translation>
    </message>
    <message>
        <source>Its dates are bare numbers. Write them like 2026-05-17.</source>
        <translation>Ses dates sont de simples nombres. Écrivez-les sous la forme 2026-05-17.</translation>
    </message>
    <message>
        <source>Outlier: %1. %2</source>
        <comment>a doubt, and the source</comment>
        <translation>Prix aberrant&#xa0;: %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were read.</source>
        <translation>
            <numerusform>%Ln ligne a été lue.</numerusform>
            <numerusform>%Ln lignes ont été lues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prices: %1.</source>
        <translation>Prix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Outliers among them: %1.</source>
        <translation>Dont prix aberrants&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Instance types: %1.</source>
        <translation>Types d’instance&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Other sizes, zones or dates of the same offers: %1.</source>
        <translation>Autres tailles, zones ou dates des mêmes offres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>With a blank price or 0, which is missing and not free: %1.</source>
        <translation>Avec un prix vide ou de 0, qui signifie manquant et non gratuit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>With no whole GPU: %1.</source>
        <translation>Sans GPU entier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>With a fault: %1.</source>
        <translation>Avec un défaut&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n price(s) were not stored, since the catalog has later ones, or ones that you edited.</source>
        <translation>
            <numerusform>%n prix n’a pas été enregistré, car le catalogue en a un plus récent, ou un que vous avez modifié.</numerusform>
            <numerusform>%n prix n’ont pas été enregistrés, car le catalogue en a de plus récents, ou que vous avez modifiés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Why it is an outlier</source>
        <translation>Pourquoi il est aberrant</translation>
    </message>
    <message>
        <source>The query’s series name no GPU and no known metric. Say whether they are numbers of GPUs, or how busy one GPU was.</source>
        <translation>Les séries de la requête ne désignent aucun GPU ni aucune métrique connue. Précisez s’il s’agit de nombres de GPU, ou de l’activité d’un GPU.</translation>
    </message>
    <message>
        <source>The query failed, or found no series. Query a range of DCGM_FI_DEV_GPU_UTIL.</source>
        <translation>La requête a échoué, ou n’a trouvé aucune série. Interrogez une plage de DCGM_FI_DEV_GPU_UTIL.</translation>
    </message>
    <message>
        <source>This query is of one instant, which is no history. Use /api/v1/query_range, with a start, an end and a step.</source>
        <translation>Cette requête porte sur un seul instant, ce qui n’est pas un historique. Utilisez /api/v1/query_range, avec un début, une fin et un pas.</translation>
    </message>
    <message>
        <source>None of its series says how busy a GPU was. Query a range of DCGM_FI_DEV_GPU_UTIL.</source>
        <translation>Aucune de ses séries n’indique l’activité d’un GPU. Interrogez une plage de DCGM_FI_DEV_GPU_UTIL.</translation>
    </message>
    <message>
        <source>The table has no column of providers. Name the provider.</source>
        <translation>Le tableau n’a pas de colonne de fournisseurs. Indiquez le fournisseur.</translation>
    </message>
    <message>
        <source>The price in line %1 could be for a GPU or a node, and for an hour or a month.</source>
        <translation>Le prix de la ligne %1 peut valoir pour un GPU ou un nœud, et pour une heure ou un mois.</translation>
    </message>
    <message>
        <source>Prices that name no currency were taken to be in US dollars.</source>
        <translation>Les prix sans devise ont été supposés en dollars américains.</translation>
    </message>
    <message numerus="yes">
        <source>A node whose GPUs are not given was taken to have %n.</source>
        <translation>
            <numerusform>Un nœud dont les GPU ne sont pas indiqués a été supposé en avoir %n.</numerusform>
            <numerusform>Un nœud dont les GPU ne sont pas indiqués a été supposé en avoir %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Contracts with no term got 12 months, and hardware a life of 36.</source>
        <translation>Les contrats sans durée ont reçu 12 mois, et le matériel une durée de vie de 36 mois.</translation>
    </message>
    <message>
        <source>Imported quote</source>
        <translation>Devis importé</translation>
    </message>
    <message>
        <source>Line %1 is longer than the limit of %2 MB.</source>
        <translation>La ligne %1 dépasse la limite de %2&#xa0;Mo.</translation>
    </message>
    <message>
        <source>Line %1 has more columns than the limit of %L2.</source>
        <translation>La ligne %1 dépasse la limite de %L2 colonnes.</translation>
    </message>
    <message>
        <source>The log has no headings. Column %1 was taken to be how busy the GPU was.</source>
        <translation>Le journal n’a pas d’en-têtes. La colonne %1 a été prise pour l’activité du GPU.</translation>
    </message>
    <message>
        <source>Each series counts as one GPU. If this is an average over many, export a series for each, or the number that are in use.</source>
        <translation>Chaque série compte pour un GPU. S’il s’agit d’une moyenne sur plusieurs, exportez une série par GPU, ou le nombre de GPU utilisés.</translation>
    </message>
    <message numerus="yes">
        <source>Each of the %n busy column(s) counts as one GPU.</source>
        <translation>
            <numerusform>%n colonne d’activité compte pour un GPU.</numerusform>
            <numerusform>Chacune des %n colonnes d’activité compte pour un GPU.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more series than the limit of %L1.</source>
        <translation>Le nombre de séries dépasse la limite de %L1.</translation>
    </message>
    <message>
        <source>No column names the GPU, so rows of one moment were taken to be different GPUs.</source>
        <translation>Aucune colonne ne désigne le GPU&#xa0;: les lignes d’un même instant ont donc été prises pour des GPU différents.</translation>
    </message>
    <message>
        <source>Rows that share a time were added up.</source>
        <translation>Les lignes d’un même instant ont été additionnées.</translation>
    </message>
    <message>
        <source>The rows come at uneven times, so each is taken to hold until the next.</source>
        <translation>Les lignes sont à intervalles irréguliers&#xa0;: chacune est donc supposée valoir jusqu’à la suivante.</translation>
    </message>
    <message>
        <source>The samples are all of one instant, which is no history. Export a range of time.</source>
        <translation>Les échantillons portent tous sur un seul instant, ce qui n’est pas un historique. Exportez une période.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s) repeat a time, as with shared GPUs, overlapping exports or a clock that is set back. The highest value of each time counts.</source>
        <translation>
            <numerusform>%Ln échantillon répète un instant, comme avec des GPU partagés, des exports qui se recoupent ou une horloge reculée. La valeur la plus haute de chaque instant est retenue.</numerusform>
            <numerusform>%Ln échantillons répètent un instant, comme avec des GPU partagés, des exports qui se recoupent ou une horloge reculée. La valeur la plus haute de chaque instant est retenue.</numerusform>
        </translation>
    </message>
    <message>
        <source>SkyPilot’s lists do not name their provider, and its instance types do not show it. Name the provider.</source>
        <translation>Les listes de SkyPilot ne nomment pas leur fournisseur, et les types d’instance ne le révèlent pas. Indiquez le fournisseur.</translation>
    </message>
    <message>
        <source>It leaves out the machine that holds the GPU</source>
        <translation>Il n’inclut pas la machine qui héberge le GPU</translation>
    </message>
    <message>
        <source>SkyPilot’s catalog</source>
        <translation>Catalogue de SkyPilot</translation>
    </message>
    <message>
        <source>%1 Run this instead: %2</source>
        <translation>%1 Exécutez plutôt ceci&#xa0;: %2</translation>
    </message>
    <message>
        <source>The log lacks one of JobID, Start and Elapsed.</source>
        <translation>Il manque au journal l’une des colonnes JobID, Start et Elapsed.</translation>
    </message>
    <message>
        <source>The log has the GPUs that were asked for, which may not be those that were given.</source>
        <translation>Le journal contient les GPU demandés, qui ne sont pas forcément ceux qui ont été attribués.</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s), a job’s name or comment holds the delimiter. Their other columns were put back in place.</source>
        <translation>
            <numerusform>Dans %Ln ligne, le nom ou le commentaire d’une tâche contient le séparateur. Ses autres colonnes ont été remises en place.</numerusform>
            <numerusform>Dans %Ln lignes, le nom ou le commentaire d’une tâche contient le séparateur. Leurs autres colonnes ont été remises en place.</numerusform>
        </translation>
    </message>
    <message>
        <source>In line %1, sacct has cut a column short with “+”, so GPUs would be missed.</source>
        <translation>À la ligne %1, sacct a tronqué une colonne avec «&#xa0;+&#xa0;»&#xa0;: des GPU seraient donc omis.</translation>
    </message>
    <message>
        <source>This is a Slurm log without its line of headings.</source>
        <translation>C’est un journal Slurm sans sa ligne d’en-têtes.</translation>
    </message>
    <message>
        <source>This Slurm log has no column AllocTRES, which holds the GPUs.</source>
        <translation>Ce journal Slurm n’a pas la colonne AllocTRES, qui contient les GPU.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with the id and the start of another were not counted again.</source>
        <translation>
            <numerusform>%Ln ligne ayant l’id et le début d’une autre n’a pas été recomptée.</numerusform>
            <numerusform>%Ln lignes ayant l’id et le début d’une autre n’ont pas été recomptées.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV.</source>
        <translation>C’est un ancien classeur .xls, ou un classeur protégé par mot de passe. Enregistrez-le en .xlsx ou en CSV.</translation>
    </message>
    <message>
        <source>This is a PDF, which holds no usage by the hour. Export the detailed bill as CSV.</source>
        <translation>C’est un PDF, qui ne contient pas l’usage heure par heure. Exportez la facture détaillée en CSV.</translation>
    </message>
    <message>
        <source>There are more files than the limit of %L1.</source>
        <translation>Le nombre de fichiers dépasse la limite de %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were passed over. The first: %1</source>
        <translation>
            <numerusform>%n fichier a été ignoré&#xa0;: %1</numerusform>
            <numerusform>%n fichiers ont été ignorés. Le premier&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>L’import a été annulé.</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Impossible d’ouvrir le fichier.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Download or pack it again.</source>
        <translation>Le fichier est endommagé ou tronqué. Téléchargez-le ou compressez-le à nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>It is packed more than %n time(s) over. Unpack it first.</source>
        <translation>
            <numerusform>Il est compressé plus de %n fois. Décompressez-le d’abord.</numerusform>
            <numerusform>Il est compressé plus de %n fois. Décompressez-le d’abord.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be unpacked into the temporary folder: %1.</source>
        <translation>Impossible de le décompresser dans le dossier temporaire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This kind of document cannot be read. Save the table as .xlsx or CSV.</source>
        <translation>Ce type de document ne peut pas être lu. Enregistrez le tableau en .xlsx ou en CSV.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation>Il n’existe pas de feuille «&#xa0;%1&#xa0;». Les feuilles sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Slurm log</source>
        <translation>Journal Slurm</translation>
    </message>
    <message>
        <source>Table of jobs</source>
        <translation>Tableau de tâches</translation>
    </message>
    <message>
        <source>Table of GPUs over time</source>
        <translation>Tableau des GPU au fil du temps</translation>
    </message>
    <message>
        <source>FOCUS bill</source>
        <translation>Facture FOCUS</translation>
    </message>
    <message>
        <source>AWS bill (legacy CUR)</source>
        <translation>Facture AWS (ancien CUR)</translation>
    </message>
    <message>
        <source>AWS bill (CUR 2.0)</source>
        <translation>Facture AWS (CUR 2.0)</translation>
    </message>
    <message>
        <source>Azure cost details</source>
        <translation>Détails des coûts Azure</translation>
    </message>
    <message>
        <source>Google Cloud bill</source>
        <translation>Facture Google Cloud</translation>
    </message>
    <message>
        <source>Prometheus query</source>
        <translation>Requête Prometheus</translation>
    </message>
    <message>
        <source>nvidia-smi log</source>
        <translation>Journal nvidia-smi</translation>
    </message>
    <message>
        <source>Monitoring export</source>
        <translation>Export de supervision</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>Sans GPU</translation>
    </message>
    <message>
        <source>Never started</source>
        <translation>Jamais démarrées</translation>
    </message>
    <message>
        <source>No end or duration</source>
        <translation>Sans fin ni durée</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Sans valeur</translation>
    </message>
    <message>
        <source>Other metrics</source>
        <translation>Autres métriques</translation>
    </message>
    <message>
        <source>Storage or egress, counted apart</source>
        <translation>Stockage ou trafic sortant, comptés à part</translation>
    </message>
    <message>
        <source>Add-ons and offsets that repeat hours</source>
        <translation>Suppléments et compensations qui répètent des heures</translation>
    </message>
    <message>
        <source>Credits, tax and commitments’ fees</source>
        <translation>Crédits, taxes et frais d’engagement</translation>
    </message>
    <message>
        <source>Unknown instance types</source>
        <translation>Types d’instance inconnus</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Repeats of another row</source>
        <translation>Doublons d’une autre ligne</translation>
    </message>
    <message>
        <source>Too many or too few columns</source>
        <translation>Trop ou trop peu de colonnes</translation>
    </message>
    <message>
        <source>A value cannot be read</source>
        <translation>Une valeur est illisible</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Tous les autres</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <comment>a kind of file, and two days</comment>
        <translation>%1, du %2 au %3</translation>
    </message>
    <message>
        <source>Average GPUs</source>
        <translation>GPU en moyenne</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Peak GPUs</source>
        <translation>GPU au pic</translation>
    </message>
    <message>
        <source>The most at one time</source>
        <translation>Le maximum simultané</translation>
    </message>
    <message>
        <source>Average ÷ peak</source>
        <translation>Moyenne ÷ pic</translation>
    </message>
    <message>
        <source>Burstiness</source>
        <translation>Irrégularité</translation>
    </message>
    <message>
        <source>100% is all or nothing</source>
        <translation>100&#xa0;%, c’est tout ou rien</translation>
    </message>
    <message>
        <source>Trend a month</source>
        <translation>Tendance mensuelle</translation>
    </message>
    <message>
        <source>Of the average, on a straight line</source>
        <translation>De la moyenne, en ligne droite</translation>
    </message>
    <message>
        <source>It takes two weeks to tell</source>
        <translation>Il faut deux semaines pour en juger</translation>
    </message>
    <message>
        <source>Paid a GPU-hour</source>
        <translation>Payé par heure-GPU</translation>
    </message>
    <message>
        <source>%1 for the GPUs</source>
        <translation>%1 pour les GPU</translation>
    </message>
    <message>
        <source>The whole bill</source>
        <translation>La facture totale</translation>
    </message>
    <message>
        <source>As billed, with tax and credits</source>
        <translation>Telle que facturée, avec taxes et crédits</translation>
    </message>
    <message>
        <source>A GPU counts as in use while it is more than %1 busy. On average, the GPUs were %2 busy.</source>
        <translation>Un GPU compte comme utilisé tant que son activité dépasse %1. En moyenne, l’activité des GPU était de %2.</translation>
    </message>
    <message>
        <source>Rows used: %1 of %2</source>
        <translation>Lignes utilisées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Samples used: %1 of %2</source>
        <translation>Échantillons utilisés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Non utilisée</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Outside what is chosen</source>
        <translation>Hors sélection</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Pic</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet and save it as CSV.</source>
        <translation>Le classeur est endommagé. Ouvrez-le dans un tableur et enregistrez-le en CSV.</translation>
    </message>
    <message>
        <source>The workbook has more text than the limit of %1 MB. Save the sheet as CSV.</source>
        <translation>Le texte du classeur dépasse la limite de %1&#xa0;Mo. Enregistrez la feuille en CSV.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 times its size. If that is right, unpack it first.</source>
        <translation>Une fois décompressée, elle dépasse la limite de %1 fois sa taille. Si c’est normal, décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>The archive has a password. Unpack it first.</source>
        <translation>L’archive est protégée par un mot de passe. Décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>Residency</source>
        <translation>Localisation</translation>
    </message>
    <message>
        <source>Interruptions</source>
        <translation>Interruptions</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Rendement utile</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Écartée</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Trop petite</translation>
    </message>
    <message>
        <source>Never starts</source>
        <translation>Ne démarre pas</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month in a sentence, as a pattern of Qt&apos;s.</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date in a table, as a pattern of Qt&apos;s.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Meets</source>
        <translation>Conformité</translation>
    </message>
    <message>
        <source>any</source>
        <comment>region</comment>
        <translation>toutes</translation>
    </message>
    <message>
        <source>%1, %2 mo</source>
        <translation>%1, %2 mois</translation>
    </message>
    <message>
        <source>%1 / node</source>
        <translation>%1 / nœud</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1 (ancien)</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Type d’instance</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégré</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Nothing eligible</source>
        <translation>Rien d’admissible</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1&#xa0;: de %2 à %3</translation>
    </message>
    <message numerus="yes">
        <source>%n general input(s)</source>
        <translation>
            <numerusform>%n paramètre général</numerusform>
            <numerusform>%n paramètres généraux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input(s) of %1</source>
        <translation>
            <numerusform>%n paramètre de %1</numerusform>
            <numerusform>%n paramètres de %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) that the verdict does not feel</source>
        <translation>
            <numerusform>%n modification sans effet sur le verdict</numerusform>
            <numerusform>%n modifications sans effet sur le verdict</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>Ajout&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is removed</source>
        <translation>Suppression&#xa0;: %1</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>GPUs to sign for</source>
        <translation>GPU à souscrire</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Solidité</translation>
    </message>
    <message>
        <source>They are in different currencies, so their costs cannot be set against each other.</source>
        <translation>Leurs devises diffèrent&#xa0;: leurs coûts ne peuvent donc pas être comparés.</translation>
    </message>
    <message>
        <source>Nothing is eligible in “%1”, so it has no cost to compare.</source>
        <translation>Rien n’est admissible dans «&#xa0;%1&#xa0;»&#xa0;: il n’y a donc pas de coût à comparer.</translation>
    </message>
    <message>
        <source>The verdict is then %1.</source>
        <translation>Le verdict est alors %1.</translation>
    </message>
    <message>
        <source>The order of the options</source>
        <translation>L’ordre des options</translation>
    </message>
    <message>
        <source>Base case</source>
        <translation>Cas de base</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, et %n autre</numerusform>
            <numerusform>%1, et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajout</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Suppression</translation>
    </message>
    <message>
        <source>%1 · Demand curve</source>
        <translation>%1 · Courbe de demande</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>La formule</translation>
    </message>
    <message>
        <source>Spot capacity is rarely always there. At 100% it wins on paper too easily.</source>
        <translation>La capacité spot est rarement disponible en permanence. À 100&#xa0;%, elle l’emporte trop facilement sur le papier.</translation>
    </message>
    <message>
        <source>This price is more than six months old.</source>
        <translation>Ce prix date de plus de six mois.</translation>
    </message>
    <message>
        <source>Unusual: most lie between %1 and %2. Check the unit.</source>
        <translation>Inhabituel&#xa0;: la plupart des valeurs se situent entre %1 et %2. Vérifiez l’unité.</translation>
    </message>
    <message>
        <source>Owners who planned for 95% usually reach 60% to 75%.</source>
        <translation>Les propriétaires qui visaient 95&#xa0;% atteignent en général 60&#xa0;% à 75&#xa0;%.</translation>
    </message>
    <message>
        <source>At 0, no option pays for staff.</source>
        <translation>À 0, aucune option ne paie de personnel.</translation>
    </message>
    <message>
        <source>Owning takes a team and a facility, and you have neither yet.</source>
        <translation>L’achat demande une équipe et un site, et vous n’avez encore ni l’un ni l’autre.</translation>
    </message>
    <message>
        <source>Owning takes a facility or colocation, and you have none yet.</source>
        <translation>L’achat demande un site ou une colocation, et vous n’en avez pas encore.</translation>
    </message>
    <message>
        <source>Owning takes a team, and you have none yet.</source>
        <translation>L’achat demande une équipe, et vous n’en avez pas encore.</translation>
    </message>
    <message>
        <source>No egress is counted.</source>
        <translation>Aucun trafic sortant n’est compté.</translation>
    </message>
    <message>
        <source>No staff is counted.</source>
        <translation>Aucun personnel n’est compté.</translation>
    </message>
    <message>
        <source>Bandwidth may be billed apart.</source>
        <translation>La bande passante peut être facturée à part.</translation>
    </message>
    <message>
        <source>Remote hands may be billed apart.</source>
        <translation>Les interventions sur site peuvent être facturées à part.</translation>
    </message>
    <message>
        <source>Power and remote hands may be billed apart.</source>
        <translation>L’énergie et les interventions sur site peuvent être facturées à part.</translation>
    </message>
    <message>
        <source>No power is counted.</source>
        <translation>Aucune énergie n’est comptée.</translation>
    </message>
    <message>
        <source>Training spans nodes, but no interconnect is named.</source>
        <translation>L’entraînement s’étend sur plusieurs nœuds, mais aucune interconnexion n’est indiquée.</translation>
    </message>
    <message>
        <source>The latency is not known.</source>
        <translation>La latence n’est pas connue.</translation>
    </message>
    <message>
        <source>Gained in month %1</source>
        <translation>Gain du mois %1</translation>
    </message>
    <message>
        <source>Payback of %1</source>
        <translation>Délai de retour de %1</translation>
    </message>
    <message>
        <source>From then on it is never behind again</source>
        <translation>Dès lors, elle n’est plus jamais en retard</translation>
    </message>
    <message>
        <source>An hour, after “%1”</source>
        <translation>Une heure, après «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Time between interruptions of one job</source>
        <translation>Temps entre deux interruptions d’une tâche</translation>
    </message>
    <message>
        <source>Hours lost in a month</source>
        <translation>Heures perdues par mois</translation>
    </message>
    <message>
        <source>Money lost in a month</source>
        <translation>Montant perdu par mois</translation>
    </message>
    <message>
        <source>Cost of a million tokens of %1</source>
        <translation>Coût d’un million de jetons pour %1</translation>
    </message>
    <message>
        <source>Difference in %1</source>
        <translation>Écart&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, rounded up</source>
        <translation>%1, arrondi à l’entier supérieur</translation>
    </message>
    <message>
        <source>Nothing is paid</source>
        <translation>Rien n’est payé</translation>
    </message>
    <message>
        <source>The sum of its parts</source>
        <translation>La somme de ses composantes</translation>
    </message>
    <message>
        <source>Tier’s rate</source>
        <translation>Tarif du palier</translation>
    </message>
    <message>
        <source>Tier’s start</source>
        <translation>Seuil du palier</translation>
    </message>
    <message>
        <source>Months left</source>
        <translation>Mois restants</translation>
    </message>
    <message>
        <source>Counted on the calendar, until the term ends</source>
        <translation>Comptés sur le calendrier, jusqu’à l’échéance</translation>
    </message>
    <message>
        <source>Years in service</source>
        <translation>Années de service</translation>
    </message>
    <message>
        <source>The hardware’s age when it is sold or valued</source>
        <translation>L’âge du matériel lors de sa vente ou de sa valorisation</translation>
    </message>
    <message>
        <source>Price after discount</source>
        <translation>Prix après remise</translation>
    </message>
    <message>
        <source>Price of the nodes</source>
        <translation>Prix des nœuds</translation>
    </message>
    <message>
        <source>Monthly rent</source>
        <translation>Loyer mensuel</translation>
    </message>
    <message>
        <source>Rent at the horizon’s prices</source>
        <translation>Loyer aux prix de l’horizon</translation>
    </message>
    <message>
        <source>Price of all nodes in service</source>
        <translation>Prix de tous les nœuds en service</translation>
    </message>
    <message>
        <source>Monthly rent of all tranches</source>
        <translation>Loyer mensuel de toutes les tranches</translation>
    </message>
    <message>
        <source>Power installed</source>
        <translation>Puissance installée</translation>
    </message>
    <message>
        <source>Power at full load</source>
        <translation>Puissance à pleine charge</translation>
    </message>
    <message>
        <source>Engineers needed</source>
        <translation>Ingénieurs nécessaires</translation>
    </message>
    <message>
        <source>An engineer’s month</source>
        <translation>Un mois d’ingénieur</translation>
    </message>
    <message>
        <source>Rent and fees</source>
        <translation>Loyer et frais</translation>
    </message>
    <message>
        <source>Bill for use</source>
        <translation>Facture à l’usage</translation>
    </message>
    <message>
        <source>Whole bill</source>
        <translation>Facture totale</translation>
    </message>
    <message>
        <source>Support fee</source>
        <translation>Frais de support</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>Facture</translation>
    </message>
    <message>
        <source>Credits left</source>
        <translation>Crédits restants</translation>
    </message>
    <message>
        <source>Engineers’ time on the move</source>
        <translation>Temps d’ingénieur sur la migration</translation>
    </message>
    <message>
        <source>The benchmark</source>
        <translation>Le banc d’essai</translation>
    </message>
    <message>
        <source>Data transfer</source>
        <translation>Transfert des données</translation>
    </message>
    <message>
        <source>Getting into full stride</source>
        <translation>Prise en main</translation>
    </message>
    <message>
        <source>Tools and other costs</source>
        <translation>Outils et autres coûts</translation>
    </message>
    <message>
        <source>Setup cost, by the plan</source>
        <translation>Coût de mise en place, selon le plan</translation>
    </message>
    <message>
        <source>Resale value</source>
        <translation>Valeur de revente</translation>
    </message>
    <message>
        <source>All stored data</source>
        <translation>Toutes les données stockées</translation>
    </message>
    <message>
        <source>Time for the transfer</source>
        <translation>Durée du transfert</translation>
    </message>
    <message>
        <source>A TB is 8,000 gigabits, and a day 86,400 seconds</source>
        <translation>Un To vaut 8&#xa0;000 gigabits, et un jour 86&#xa0;400 secondes</translation>
    </message>
    <message>
        <source>Delay from a slow transfer</source>
        <translation>Retard dû à un transfert lent</translation>
    </message>
    <message>
        <source>Overruns</source>
        <translation>Dépassements</translation>
    </message>
    <message>
        <source>Until validation starts</source>
        <translation>Jusqu’au début de la validation</translation>
    </message>
    <message>
        <source>Until work can move</source>
        <translation>Jusqu’à ce que le travail puisse migrer</translation>
    </message>
    <message>
        <source>From signature to the cutover</source>
        <translation>De la signature à la bascule</translation>
    </message>
    <message>
        <source>GPUs in one job</source>
        <translation>GPU par tâche</translation>
    </message>
    <message>
        <source>Failures an hour</source>
        <translation>Pannes par heure</translation>
    </message>
    <message>
        <source>Pause for each failure</source>
        <translation>Pause à chaque panne</translation>
    </message>
    <message>
        <source>Downtime for each failure</source>
        <translation>Arrêt à chaque panne</translation>
    </message>
    <message>
        <source>Time to write a checkpoint</source>
        <translation>Temps d’écriture d’un point de reprise</translation>
    </message>
    <message>
        <source>Work between checkpoints</source>
        <translation>Travail entre deux points de reprise</translation>
    </message>
    <message>
        <source>Time to reach a checkpoint, with reruns</source>
        <translation>Temps jusqu’à un point de reprise, réexécutions comprises</translation>
    </message>
    <message>
        <source>Time for the last stretch, with reruns</source>
        <translation>Temps du dernier segment, réexécutions comprises</translation>
    </message>
    <message>
        <source>Time that a run takes</source>
        <translation>Temps que prend une exécution</translation>
    </message>
    <message>
        <source>Failures in a run</source>
        <translation>Pannes par exécution</translation>
    </message>
    <message>
        <source>Time lost to it</source>
        <translation>Temps ainsi perdu</translation>
    </message>
    <message>
        <source>Checkpoints sent out</source>
        <translation>Points de reprise exportés</translation>
    </message>
    <message>
        <source>present cost, %1 mo</source>
        <translation>coût actualisé, %1 mois</translation>
    </message>
    <message>
        <source>%1 of the bill fixed</source>
        <translation>facture fixe à %1</translation>
    </message>
    <message>
        <source>%1: all cash over the horizon, discounted at %2.
The first month there costs %3, of which %4 is fixed and %5 depends on use.</source>
        <translation>%1&#xa0;: tous les décaissements sur l’horizon, actualisés à %2.
Le premier mois y coûte %3, dont %4 de frais fixes et %5 selon l’usage.</translation>
    </message>
    <message>
        <source>more than today</source>
        <translation>de plus que l’existant</translation>
    </message>
    <message>
        <source>saved against today</source>
        <translation>de moins que l’existant</translation>
    </message>
    <message>
        <source>nothing to pay back</source>
        <translation>rien à récupérer</translation>
    </message>
    <message>
        <source>to pay back</source>
        <translation>délai de retour</translation>
    </message>
    <message>
        <source>pays back</source>
        <translation>rentabilisée</translation>
    </message>
    <message>
        <source>%1 up front</source>
        <translation>%1 d’emblée</translation>
    </message>
    <message>
        <source>The time from which the cash paid stays at or below what staying put would have cost.
%1 is paid at signature.</source>
        <translation>Le moment à partir duquel les décaissements restent inférieurs ou égaux à ce qu’aurait coûté le statu quo.
À payer à la signature&#xa0;: %1.</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>d’engagement</translation>
    </message>
    <message>
        <source>%1 cannot be cancelled once signed: the setup cost, and the first purchase or the first term’s rent.
%2 of rent is still owed after the horizon, renewals included.</source>
        <translation>Un montant de %1 ne peut plus être annulé après signature&#xa0;: le coût de mise en place, et le premier achat ou le loyer du premier contrat.
Il reste %2 de loyer à payer après l’horizon, renouvellements compris.</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>moins de %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>plus de %1</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>jusqu’à %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>Utilization under %1 leans to the cloud, and over %2 to bare metal.</source>
        <translation>Une utilisation inférieure à %1 oriente vers le cloud, et supérieure à %2 vers le bare metal.</translation>
    </message>
    <message>
        <source>inference</source>
        <translation>inférence</translation>
    </message>
    <message>
        <source>Training runs under %1 lean to the cloud, strongly under %2, and those over %3 to bare metal.</source>
        <translation>Des entraînements de moins de %1 orientent vers le cloud, fortement sous %2, et ceux de plus de %3 vers le bare metal.</translation>
    </message>
    <message>
        <source>GPU spend of up to %1 a month leans to the cloud, and more to bare metal.</source>
        <translation>La dépense GPU oriente vers le cloud jusqu’à %1 par mois, et vers le bare metal au-delà.</translation>
    </message>
    <message>
        <source>no isolation</source>
        <translation>sans isolation</translation>
    </message>
    <message>
        <source>isolation</source>
        <translation>isolation</translation>
    </message>
    <message>
        <source>Needing a single tenant or your own premises decides for bare metal.</source>
        <translation>Devoir être locataire unique ou dans vos locaux tranche pour le bare metal.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>A latency limit of %1 or less decides for bare metal.</source>
        <translation>Une limite de latence de %1 ou moins tranche pour le bare metal.</translation>
    </message>
    <message>
        <source>not staffed</source>
        <translation>sans équipe</translation>
    </message>
    <message>
        <source>staffed</source>
        <translation>avec équipe</translation>
    </message>
    <message>
        <source>Having no team leans to the cloud, though managed bare metal softens this. An MLOps or infrastructure team leans to bare metal.</source>
        <translation>L’absence d’équipe oriente vers le cloud, même si le bare metal infogéré atténue ce point. Une équipe MLOps ou d’infrastructure oriente vers le bare metal.</translation>
    </message>
    <message>
        <source>Forecastable</source>
        <translation>Prévisible</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>4 weeks</source>
        <translation>4 semaines</translation>
    </message>
    <message>
        <source>Demand that cannot be forecast four weeks ahead leans to the cloud.</source>
        <translation>Une demande impossible à prévoir quatre semaines à l’avance oriente vers le cloud.</translation>
    </message>
    <message>
        <source>bursty</source>
        <translation>irrégulière</translation>
    </message>
    <message>
        <source>not steady</source>
        <translation>non régulière</translation>
    </message>
    <message>
        <source>not bursty</source>
        <translation>peu irrégulière</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>régulière</translation>
    </message>
    <message>
        <source>Inference with burstiness over %1 leans to the cloud, and training with %2 or less to bare metal. Yours is %3.</source>
        <translation>Une inférence dont l’irrégularité dépasse %1 oriente vers le cloud, et un entraînement à %2 ou moins vers le bare metal. La vôtre est de %3.</translation>
    </message>
    <message>
        <source>A peak under %1 GPUs leans to the cloud, and one of %2 or more to bare metal.</source>
        <translation>Un pic de moins de %1 GPU oriente vers le cloud, et un pic de %2 ou plus vers le bare metal.</translation>
    </message>
    <message numerus="yes">
        <source>A horizon under %n month(s) leans to the cloud.</source>
        <translation>
            <numerusform>Un horizon inférieur à %n mois oriente vers le cloud.</numerusform>
            <numerusform>Un horizon inférieur à %n mois oriente vers le cloud.</numerusform>
        </translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for work lost to failures.</source>
        <translation>La matrice de décision penche pour le bare metal (%1), mais %2 coûte %3 de plus, surtout en raison du travail perdu lors des pannes.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for GPUs that stand idle.</source>
        <translation>La matrice de décision penche pour le bare metal (%1), mais %2 coûte %3 de plus, surtout en raison des GPU inactifs.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for space and power.</source>
        <translation>La matrice de décision penche pour le bare metal (%1), mais %2 coûte %3 de plus, surtout en raison de l’espace et de l’énergie.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for storage and network.</source>
        <translation>La matrice de décision penche pour le bare metal (%1), mais %2 coûte %3 de plus, surtout en raison du stockage et du réseau.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for support and services.</source>
        <translation>La matrice de décision penche pour le bare metal (%1), mais %2 coûte %3 de plus, surtout en raison du support et des services.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for staff.</source>
        <translation>La matrice de décision penche pour le bare metal (%1), mais %2 coûte %3 de plus, surtout en raison du personnel.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for the move.</source>
        <translation>La matrice de décision penche pour le bare metal (%1), mais %2 coûte %3 de plus, surtout en raison de la migration.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for the credits that it forgoes.</source>
        <translation>La matrice de décision penche pour le bare metal (%1), mais %2 coûte %3 de plus, surtout en raison des crédits auxquels cette option renonce.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for dearer GPU-hours.</source>
        <translation>La matrice de décision penche pour le bare metal (%1), mais %2 coûte %3 de plus, surtout en raison d’heures-GPU plus chères.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for work lost to failures.</source>
        <translation>La matrice de décision penche pour le cloud (%1), mais %2 coûte %3 de plus, surtout en raison du travail perdu lors des pannes.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for GPUs that stand idle.</source>
        <translation>La matrice de décision penche pour le cloud (%1), mais %2 coûte %3 de plus, surtout en raison des GPU inactifs.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for space and power.</source>
        <translation>La matrice de décision penche pour le cloud (%1), mais %2 coûte %3 de plus, surtout en raison de l’espace et de l’énergie.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for storage and network.</source>
        <translation>La matrice de décision penche pour le cloud (%1), mais %2 coûte %3 de plus, surtout en raison du stockage et du réseau.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for support and services.</source>
        <translation>La matrice de décision penche pour le cloud (%1), mais %2 coûte %3 de plus, surtout en raison du support et des services.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for staff.</source>
        <translation>La matrice de décision penche pour le cloud (%1), mais %2 coûte %3 de plus, surtout en raison du personnel.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for the move.</source>
        <translation>La matrice de décision penche pour le cloud (%1), mais %2 coûte %3 de plus, surtout en raison de la migration.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for the credits that it forgoes.</source>
        <translation>La matrice de décision penche pour le cloud (%1), mais %2 coûte %3 de plus, surtout en raison des crédits auxquels cette option renonce.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for dearer GPU-hours.</source>
        <translation>La matrice de décision penche pour le cloud (%1), mais %2 coûte %3 de plus, surtout en raison d’heures-GPU plus chères.</translation>
    </message>
    <message>
        <source>Bare metal, decisively</source>
        <translation>Bare metal, décisif</translation>
    </message>
    <message>
        <source>Cloud, strongly</source>
        <translation>Cloud, fortement</translation>
    </message>
    <message>
        <source>Leans to the cloud</source>
        <translation>Penche pour le cloud</translation>
    </message>
    <message>
        <source>Leans to bare metal</source>
        <translation>Penche pour le bare metal</translation>
    </message>
    <message>
        <source>Leans neither way</source>
        <translation>Ne penche d’aucun côté</translation>
    </message>
    <message>
        <source>The decision matrix leans neither way.</source>
        <translation>La matrice de décision ne penche d’aucun côté.</translation>
    </message>
    <message>
        <source>The decision matrix leans the same way.</source>
        <translation>La matrice de décision penche du même côté.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but this scenario has no leased or owned option.</source>
        <translation>La matrice de décision penche pour le bare metal (%1), mais ce scénario n’a aucune option de location ni d’achat.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but every cloud option is excluded.</source>
        <translation>La matrice de décision penche pour le cloud (%1), mais toutes les options cloud sont exclues.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but every leased or owned option is excluded.</source>
        <translation>La matrice de décision penche pour le bare metal (%1), mais toutes les options de location ou d’achat sont exclues.</translation>
    </message>
    <message>
        <source>The decision matrix leans the other way, to %1, which costs the same.</source>
        <translation>La matrice de décision penche de l’autre côté, pour %1, qui coûte autant.</translation>
    </message>
    <message>
        <source>over %1 utilization</source>
        <translation>plus de %1 d’utilisation</translation>
    </message>
    <message>
        <source>an infrastructure team</source>
        <translation>une équipe d’infrastructure</translation>
    </message>
    <message>
        <source>a facility</source>
        <translation>un site</translation>
    </message>
    <message>
        <source>Training leans to bare metal and inference to the cloud: the known pattern for a split.</source>
        <translation>L’entraînement penche pour le bare metal et l’inférence pour le cloud&#xa0;: le cas classique d’une répartition.</translation>
    </message>
    <message>
        <source>No such work moves</source>
        <translation>Aucun travail de ce type ne migre</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Livraison</translation>
    </message>
    <message>
        <source>Hot data</source>
        <translation>Données chaudes</translation>
    </message>
    <message>
        <source>The other data</source>
        <translation>Les autres données</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>Maintien en secours</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>two dates</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 has no plan yet. It is taken to need a lead of %2, an overlap of %3 and %4 of setup.</source>
        <translation>%1 n’a pas encore de plan. On suppose un délai de %2, un chevauchement de %3 et %4 de mise en place.</translation>
    </message>
    <message>
        <source>Signed on %1, the move to %2 is complete on %3, with %4 of paying for both and %5 of setup.</source>
        <translation>Signée le %1, la migration vers %2 s’achève le %3, avec %4 de double paiement et %5 de mise en place.</translation>
    </message>
    <message>
        <source>The cutover comes after %1, but the horizon ends after %2. Shorten the plan, sign earlier or look further ahead.</source>
        <translation>La bascule intervient après %1, mais l’horizon s’achève après %2. Raccourcissez le plan, signez plus tôt ou allongez l’horizon.</translation>
    </message>
    <message>
        <source>The hot data arrives %1 after “%2” needs it. Use a faster link, or lengthen the validation.</source>
        <translation>Les données chaudes arrivent avec %1 de retard pour «&#xa0;%2&#xa0;». Utilisez une liaison plus rapide, ou allongez la validation.</translation>
    </message>
    <message>
        <source>The last of the data arrives %1 after the cutover. Use a faster link, or lengthen the plan.</source>
        <translation>Les dernières données arrivent %1 après la bascule. Utilisez une liaison plus rapide, ou allongez le plan.</translation>
    </message>
    <message>
        <source>Lead time</source>
        <translation>Délai de démarrage</translation>
    </message>
    <message>
        <source>Paying for both</source>
        <translation>Double paiement</translation>
    </message>
    <message>
        <source>Setup cost</source>
        <translation>Coût de mise en place</translation>
    </message>
    <message>
        <source>There is no data to move.</source>
        <translation>Il n’y a aucune donnée à migrer.</translation>
    </message>
    <message>
        <source>Moving %1 takes %2 and costs %3. The hot data is there on %4, and the rest on %5.</source>
        <translation>Migrer %1 prend %2 et coûte %3. Les données chaudes arrivent le %4, et le reste le %5.</translation>
    </message>
    <message>
        <source>All data</source>
        <translation>Toutes les données</translation>
    </message>
    <message>
        <source>To have %1 more when work starts to move, hiring had to begin on %2. Sign later, or borrow the people.</source>
        <translation>Pour avoir %1 de plus quand le travail commence à migrer, il aurait fallu lancer le recrutement le %2. Signez plus tard, ou faites appel à des renforts.</translation>
    </message>
    <message>
        <source>To have %1 more when work starts to move, begin hiring by %2.</source>
        <translation>Pour avoir %1 de plus quand le travail commence à migrer, lancez le recrutement au plus tard le %2.</translation>
    </message>
    <message>
        <source>Nobody has to be hired.</source>
        <translation>Aucun recrutement n’est nécessaire.</translation>
    </message>
    <message>
        <source>The team is in full stride by %1.</source>
        <translation>L’équipe est pleinement opérationnelle d’ici au %1.</translation>
    </message>
    <message>
        <source>The fabric and the power are in the option’s own costs already, and not in the setup.</source>
        <translation>L’interconnexion et l’énergie figurent déjà dans les coûts de l’option, et non dans la mise en place.</translation>
    </message>
    <message>
        <source>The provider owns the fabric and pays for the power. Check that the quote covers both.</source>
        <translation>Le fournisseur possède l’interconnexion et paie l’énergie. Vérifiez que le devis couvre les deux.</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Besoin</translation>
    </message>
    <message>
        <source>Engineers before</source>
        <translation>Ingénieurs avant</translation>
    </message>
    <message>
        <source>Engineers after</source>
        <translation>Ingénieurs après</translation>
    </message>
    <message>
        <source>Fabric ports, one for each GPU</source>
        <translation>Ports d’interconnexion, un par GPU</translation>
    </message>
    <message>
        <source>Switches, at three ports a GPU</source>
        <translation>Commutateurs, à trois ports par GPU</translation>
    </message>
    <message>
        <source>Cables, two for each GPU</source>
        <translation>Câbles, deux par GPU</translation>
    </message>
    <message>
        <source>Power of the nodes at full load</source>
        <translation>Puissance des nœuds à pleine charge</translation>
    </message>
    <message>
        <source>The same with cooling</source>
        <translation>Idem avec le refroidissement</translation>
    </message>
    <message>
        <source>It adds %1, and %2 of present cost.</source>
        <translation>Cela ajoute %1, et %2 de coût actualisé.</translation>
    </message>
    <message>
        <source>It adds nothing to this plan.</source>
        <translation>Cela n’ajoute rien à ce plan.</translation>
    </message>
    <message>
        <source>All-reduce runs at 60% until the fault is found.</source>
        <translation>L’all-reduce tourne à 60&#xa0;% jusqu’à ce que le défaut soit trouvé.</translation>
    </message>
    <message>
        <source>The link reaches 14% of its rate.</source>
        <translation>La liaison atteint 14&#xa0;% de son débit.</translation>
    </message>
    <message>
        <source>GPUs slow down until the cooling is mended.</source>
        <translation>Les GPU ralentissent jusqu’à la réparation du refroidissement.</translation>
    </message>
    <message>
        <source>Move everything</source>
        <translation>Tout migrer</translation>
    </message>
    <message>
        <source>Move only training</source>
        <translation>Migrer l’entraînement seul</translation>
    </message>
    <message>
        <source>Of that, syncing weights</source>
        <translation>Dont synchronisation des poids</translation>
    </message>
    <message>
        <source>Fits in idle GPUs</source>
        <translation>Tient dans les GPU inactifs</translation>
    </message>
    <message>
        <source>GPU-hours a month spent syncing</source>
        <translation>Heures-GPU de synchronisation par mois</translation>
    </message>
    <message>
        <source>Moving everything to %1 costs the same as moving only training.</source>
        <translation>Tout migrer vers %1 coûte autant que de ne migrer que l’entraînement.</translation>
    </message>
    <message>
        <source>Moving only training to %1 costs %2 less than moving everything.</source>
        <translation>Ne migrer que l’entraînement vers %1 coûte %2 de moins que de tout migrer.</translation>
    </message>
    <message>
        <source>Moving everything to %1 costs %2 less than moving only training.</source>
        <translation>Tout migrer vers %1 coûte %2 de moins que de ne migrer que l’entraînement.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fait</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>an item of a checklist</comment>
        <translation>À faire</translation>
    </message>
    <message>
        <source>Lost hours</source>
        <translation>Heures perdues</translation>
    </message>
    <message>
        <source>Idle hours</source>
        <translation>Heures inactives</translation>
    </message>
    <message>
        <source>Present cost of %1</source>
        <translation>Coût actualisé de %1</translation>
    </message>
    <message>
        <source>Cost of a useful GPU-hour on %1</source>
        <translation>Coût d’une heure-GPU utile sur %1</translation>
    </message>
    <message>
        <source>Committed on %1</source>
        <translation>Montant engagé sur %1</translation>
    </message>
    <message>
        <source>Rent owed on %1 after the horizon</source>
        <translation>Loyer dû sur %1 après l’horizon</translation>
    </message>
    <message>
        <source>Capacity of %1</source>
        <translation>Capacité de %1</translation>
    </message>
    <message>
        <source>Hardware, over its life</source>
        <translation>Matériel, sur sa durée de vie</translation>
    </message>
    <message>
        <source>GPU bill</source>
        <translation>Facture GPU</translation>
    </message>
    <message>
        <source>First month on %1, fully loaded</source>
        <translation>Premier mois sur %1, tout compris</translation>
    </message>
    <message>
        <source>Fixed share of the bill on %1</source>
        <translation>Part fixe de la facture sur %1</translation>
    </message>
    <message>
        <source>Paid whatever is used</source>
        <translation>Payé quel que soit l’usage</translation>
    </message>
    <message numerus="yes">
        <source>%1 · Paid after %n month(s)</source>
        <translation>
            <numerusform>%1 · Payé après %n mois</numerusform>
            <numerusform>%1 · Payé après %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>Present cost of the capacity</source>
        <translation>Coût actualisé de la capacité</translation>
    </message>
    <message>
        <source>Cost of the capacity</source>
        <translation>Coût de la capacité</translation>
    </message>
    <message>
        <source>Hours run</source>
        <translation>Heures exécutées</translation>
    </message>
    <message>
        <source>Useful hours</source>
        <translation>Heures utiles</translation>
    </message>
    <message>
        <source>Hours of spares</source>
        <translation>Heures de secours</translation>
    </message>
    <message>
        <source>Hours paid for</source>
        <translation>Heures payées</translation>
    </message>
    <message>
        <source>Hours run, discounted</source>
        <translation>Heures exécutées, actualisées</translation>
    </message>
    <message>
        <source>Useful hours, discounted</source>
        <translation>Heures utiles, actualisées</translation>
    </message>
    <message>
        <source>Hours of spares, discounted</source>
        <translation>Heures de secours, actualisées</translation>
    </message>
    <message>
        <source>Hours paid for, discounted</source>
        <translation>Heures payées, actualisées</translation>
    </message>
    <message>
        <source>Paid at signature for %1</source>
        <translation>Payé à la signature pour %1</translation>
    </message>
    <message>
        <source>Setup cost of %1</source>
        <translation>Coût de mise en place de %1</translation>
    </message>
    <message>
        <source>Engineers to run %1</source>
        <translation>Ingénieurs pour exploiter %1</translation>
    </message>
    <message>
        <source>Price of an hour there</source>
        <translation>Prix d’une heure sur cette option</translation>
    </message>
    <message>
        <source>It does not meet “%1”.</source>
        <translation>Elle ne satisfait pas à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It sends work to %2, which does not meet “%1”.</source>
        <translation>Elle envoie du travail vers %2, qui ne satisfait pas à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It is not in an allowed region (%1).</source>
        <translation>Elle n’est pas dans une région autorisée (%1).</translation>
    </message>
    <message>
        <source>It sends work to %2, which is not in an allowed region (%1).</source>
        <translation>Elle envoie du travail vers %2, qui n’est pas dans une région autorisée (%1).</translation>
    </message>
    <message>
        <source>Its latency is %1, and %2 allows %3.</source>
        <translation>Sa latence est de %1, alors que %2 admet %3.</translation>
    </message>
    <message>
        <source>It sends work to %4, whose latency is %1, and %2 allows %3.</source>
        <translation>Elle envoie du travail vers %4, dont la latence est de %1, alors que %2 admet %3.</translation>
    </message>
    <message>
        <source>It is spot capacity, and %1 may not be interrupted.</source>
        <translation>C’est de la capacité spot, et %1 n’admet pas d’interruption.</translation>
    </message>
    <message>
        <source>It sends work to spot capacity on %2, and %1 may not be interrupted.</source>
        <translation>Elle envoie du travail vers de la capacité spot sur %2, et %1 n’admet pas d’interruption.</translation>
    </message>
    <message>
        <source>Its jobs stop at %1, and %2 needs %3.</source>
        <translation>Ses tâches sont limitées à %1, alors que %2 demande %3.</translation>
    </message>
    <message>
        <source>It sends work to %4, whose jobs stop at %1, and %2 needs %3.</source>
        <translation>Elle envoie du travail vers %4, dont les tâches sont limitées à %1, alors que %2 demande %3.</translation>
    </message>
    <message>
        <source>Its GPUs have %1, and %2 needs %3.</source>
        <translation>Ses GPU ont %1, alors que %2 demande %3.</translation>
    </message>
    <message>
        <source>It sends work to %4, whose GPUs have %1, and %2 needs %3.</source>
        <translation>Elle envoie du travail vers %4, dont les GPU ont %1, alors que %2 demande %3.</translation>
    </message>
    <message>
        <source>%1 would be interrupted too often ever to finish.</source>
        <translation>%1 subirait trop d’interruptions pour pouvoir aboutir.</translation>
    </message>
    <message>
        <source>It sends work to %2, where %1 would be interrupted too often ever to finish.</source>
        <translation>Elle envoie du travail vers %2, où %1 subirait trop d’interruptions pour pouvoir aboutir.</translation>
    </message>
    <message>
        <source>%1 (today)</source>
        <translation>%1 (actuelle)</translation>
    </message>
    <message>
        <source>It takes %1, and the limit is %2.</source>
        <translation>Elle demande %1, et la limite est de %2.</translation>
    </message>
    <message>
        <source>It takes %1 up front, and the limit is %2.</source>
        <translation>Elle demande %1 d’emblée, et la limite est de %2.</translation>
    </message>
    <message>
        <source>Its term is %1, and the limit is %2.</source>
        <translation>Sa durée est de %1, et la limite est de %2.</translation>
    </message>
    <message>
        <source>Its dearest year takes %1, and the limit is %2.</source>
        <translation>Son année la plus coûteuse demande %1, et la limite est de %2.</translation>
    </message>
    <message>
        <source>You ruled it out: “%1”.</source>
        <translation>Vous l’avez écartée&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It is too small: up to %1 of the work has nowhere to run.</source>
        <translation>Elle est trop petite&#xa0;: jusqu’à %1 du travail ne peut s’exécuter nulle part.</translation>
    </message>
    <message>
        <source>It would start after %1, and the horizon is only %2.</source>
        <translation>Elle démarrerait après %1, et l’horizon n’est que de %2.</translation>
    </message>
    <message>
        <source>Excluding it costs %1.</source>
        <translation>L’exclure coûte %1.</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>payback</comment>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>At once</source>
        <comment>payback</comment>
        <translation>Aussitôt</translation>
    </message>
    <message>
        <source>%1 mo</source>
        <extracomment>A payback time in months.</extracomment>
        <translation>%1 mois</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>Month %1</source>
        <translation>Mois %1</translation>
    </message>
    <message>
        <source>Goodput of %1 on %2</source>
        <translation>Rendement utile de %1 sur %2</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>There, against today</source>
        <translation>Sur cette option, par rapport à l’existant</translation>
    </message>
    <message>
        <source>Growth index</source>
        <translation>Indice de croissance</translation>
    </message>
    <message>
        <source>GPU-hours that %1 takes</source>
        <translation>Heures-GPU que demande %1</translation>
    </message>
    <message>
        <source>Share that runs on %1</source>
        <translation>Part exécutée sur %1</translation>
    </message>
    <message>
        <source>Data stored</source>
        <translation>Données stockées</translation>
    </message>
    <message>
        <source>Data sent out</source>
        <translation>Données sortantes</translation>
    </message>
    <message>
        <source>The lowest level on the demand curve that leaves above it only the work that may wait</source>
        <translation>Le plus bas niveau de la courbe de demande qui ne laisse au-dessus de lui que le travail différable</translation>
    </message>
    <message>
        <source>Nodes needed at first</source>
        <translation>Nœuds nécessaires au départ</translation>
    </message>
    <message>
        <source>Nodes needed from month %1</source>
        <translation>Nœuds nécessaires à partir du mois %1</translation>
    </message>
    <message>
        <source>In the busiest month up to the next review</source>
        <translation>Au mois le plus chargé d’ici à la prochaine révision</translation>
    </message>
    <message>
        <source>Cheapest size</source>
        <translation>Taille la moins chère</translation>
    </message>
    <message>
        <source>Of the whole numbers of nodes from one job’s to the need, the one with the lowest present cost. The overflow takes the peaks</source>
        <translation>Parmi les nombres entiers de nœuds, de celui d’une tâche jusqu’au besoin, celui dont le coût actualisé est le plus bas. Le débordement absorbe les pics</translation>
    </message>
    <message>
        <source>Nodes of the first order</source>
        <translation>Nœuds de la première commande</translation>
    </message>
    <message>
        <source>Nodes ordered after month %1</source>
        <translation>Nœuds commandés après le mois %1</translation>
    </message>
    <message>
        <source>GPUs in service</source>
        <translation>GPU en service</translation>
    </message>
    <message>
        <source>GPU-hours there in month %1</source>
        <translation>Heures-GPU sur cette option au mois %1</translation>
    </message>
    <message>
        <source>Lead time, by the plan</source>
        <translation>Délai de démarrage, selon le plan</translation>
    </message>
    <message>
        <source>A month has 4.35 weeks, and capacity is billed by whole months</source>
        <translation>Un mois compte 4,35 semaines, et la capacité est facturée par mois entiers</translation>
    </message>
    <message>
        <source>Overlap, by the plan</source>
        <translation>Chevauchement, selon le plan</translation>
    </message>
    <message>
        <source>A month has 4.35 weeks</source>
        <translation>Un mois compte 4,35 semaines</translation>
    </message>
    <message>
        <source>Useful GPU-hours, discounted like money</source>
        <translation>Heures-GPU utiles, actualisées comme des montants</translation>
    </message>
    <message>
        <source>Contract</source>
        <comment>a topic of questions</comment>
        <translation>Contrat</translation>
    </message>
    <message>
        <source>Reliability</source>
        <comment>a topic of questions</comment>
        <translation>Fiabilité</translation>
    </message>
    <message>
        <source>Performance</source>
        <comment>a topic of questions</comment>
        <translation>Performances</translation>
    </message>
    <message>
        <source>Service</source>
        <comment>a topic of questions</comment>
        <translation>Service</translation>
    </message>
    <message>
        <source>Compliance</source>
        <comment>a topic of questions</comment>
        <translation>Conformité</translation>
    </message>
    <message>
        <source>What is the price, and what else will be on the monthly invoice?</source>
        <translation>Quel est le prix, et que comprendra d’autre la facture mensuelle&#xa0;?</translation>
    </message>
    <message>
        <source>What does a node cost, and what does that price include?</source>
        <translation>Combien coûte un nœud, et que comprend ce prix&#xa0;?</translation>
    </message>
    <message>
        <source>How long is the term, and on what terms can we leave early?</source>
        <translation>Quelle est la durée du contrat, et à quelles conditions pouvons-nous le résilier avant terme&#xa0;?</translation>
    </message>
    <message>
        <source>How much is paid in advance?</source>
        <translation>Quelle part est payée d’avance&#xa0;?</translation>
    </message>
    <message>
        <source>What does egress cost?</source>
        <translation>Combien coûte le trafic sortant&#xa0;?</translation>
    </message>
    <message>
        <source>What does storage cost?</source>
        <translation>Combien coûte le stockage&#xa0;?</translation>
    </message>
    <message>
        <source>Is bandwidth billed apart, and at what price?</source>
        <translation>La bande passante est-elle facturée à part, et à quel prix&#xa0;?</translation>
    </message>
    <message>
        <source>Are power, space or remote hands billed apart, and at what price?</source>
        <translation>L’énergie, l’espace ou les interventions sur site sont-ils facturés à part, et à quel prix&#xa0;?</translation>
    </message>
    <message>
        <source>How many GPU-hours pass between failures, and what goodput should we expect?</source>
        <translation>Combien d’heures-GPU s’écoulent entre deux pannes, et quel rendement utile pouvons-nous attendre&#xa0;?</translation>
    </message>
    <message>
        <source>How are failures detected, which health checks run, and how long does detection take?</source>
        <translation>Comment les pannes sont-elles détectées, quels contrôles d’état sont effectués, et combien de temps prend la détection&#xa0;?</translation>
    </message>
    <message>
        <source>How long does it take to replace a failed node?</source>
        <translation>Combien de temps faut-il pour remplacer un nœud en panne&#xa0;?</translation>
    </message>
    <message>
        <source>Are hot spares kept ready for us?</source>
        <translation>Des GPU de secours à chaud sont-ils tenus prêts pour nous&#xa0;?</translation>
    </message>
    <message>
        <source>Do we pay for the spares, and for how many?</source>
        <translation>Les GPU de secours nous sont-ils facturés, et en quel nombre&#xa0;?</translation>
    </message>
    <message>
        <source>How long does a job take to start?</source>
        <translation>Combien de temps faut-il à une tâche pour démarrer&#xa0;?</translation>
    </message>
    <message>
        <source>Which interconnect joins the nodes, and who tunes NCCL for it?</source>
        <translation>Quelle interconnexion relie les nœuds, et qui règle NCCL pour elle&#xa0;?</translation>
    </message>
    <message>
        <source>Can we benchmark our own model, and how does it compare with our GPUs today?</source>
        <translation>Pouvons-nous tester notre propre modèle, et quelles sont ses performances face à nos GPU actuels&#xa0;?</translation>
    </message>
    <message>
        <source>What throughput does the storage sustain?</source>
        <translation>Quel débit le stockage soutient-il&#xa0;?</translation>
    </message>
    <message>
        <source>What is the latency to our application?</source>
        <translation>Quelle est la latence jusqu’à notre application&#xa0;?</translation>
    </message>
    <message>
        <source>What does support cost, and what does it cover?</source>
        <translation>Combien coûte le support, et que couvre-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>What uptime do you guarantee, and how often are jobs interrupted for maintenance or capacity?</source>
        <translation>Quelle disponibilité garantissez-vous, et à quelle fréquence les tâches sont-elles interrompues pour des raisons de maintenance ou de capacité&#xa0;?</translation>
    </message>
    <message>
        <source>How often is there no capacity when we ask for it?</source>
        <translation>À quelle fréquence la capacité manque-t-elle quand nous en demandons&#xa0;?</translation>
    </message>
    <message>
        <source>What do you operate, and what is left to our engineers?</source>
        <translation>Qu’exploitez-vous, et que reste-t-il à faire à nos ingénieurs&#xa0;?</translation>
    </message>
    <message>
        <source>How long does it take from signature until we can run?</source>
        <translation>Combien de temps s’écoule entre la signature et nos premières exécutions&#xa0;?</translation>
    </message>
    <message>
        <source>Is the hardware ours alone, will you sign a BAA or DPA, and can we see physical access logs?</source>
        <translation>Le matériel nous est-il réservé, signerez-vous un BAA ou un DPA, et pouvons-nous consulter les journaux d’accès physique&#xa0;?</translation>
    </message>
    <message>
        <source>In which region do our data and GPUs stay?</source>
        <translation>Dans quelle région nos données et nos GPU restent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>We are comparing offers for %1 on average and %2 at peak. Please tell us:</source>
        <translation>Nous comparons des offres pour %1 en moyenne et %2 au pic. Merci de nous indiquer&#xa0;:</translation>
    </message>
    <message>
        <source>%1 a node</source>
        <translation>%1 par nœud</translation>
    </message>
    <message>
        <source>%1 a GPU-hour</source>
        <translation>%1 par heure-GPU</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 plus lent</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 de la mémoire</translation>
    </message>
    <message>
        <source>%1 idle GPUs</source>
        <translation>%1 de GPU inactifs</translation>
    </message>
    <message>
        <source>%1 licence</source>
        <translation>licence à %1</translation>
    </message>
    <message>
        <source>Waits %1 for each repair</source>
        <translation>Attend %1 à chaque réparation</translation>
    </message>
    <message>
        <source>The provider’s spares</source>
        <translation>Les GPU de secours du fournisseur</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 ne s’exécute pas sur %2.</translation>
    </message>
    <message>
        <source>%1 loses no hours on %2, which is taken never to fail.</source>
        <translation>%1 ne perd aucune heure sur %2, où l’on suppose qu’aucune panne ne survient.</translation>
    </message>
    <message>
        <source>On %1, %2 loses %3 of its GPU-hours, or %4 a month. The largest cause: %5.</source>
        <translation>Sur %1, %2 perd %3 de ses heures-GPU, soit %4 par mois. Cause principale&#xa0;: %5.</translation>
    </message>
    <message>
        <source>Interrupted every</source>
        <translation>Entre interruptions</translation>
    </message>
    <message>
        <source>Hours lost</source>
        <translation>Heures perdues</translation>
    </message>
    <message>
        <source>Money lost</source>
        <translation>Montant perdu</translation>
    </message>
    <message>
        <source>never</source>
        <comment>how often a job is interrupted</comment>
        <translation>jamais</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>pas ici</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Cause</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Finances</translation>
    </message>
    <message>
        <source>All that is lost</source>
        <translation>Total des pertes</translation>
    </message>
    <message numerus="yes">
        <source>Cash over %n month(s), not discounted. GPUs include idle capacity and spares. The rest is compliance, today’s bill until cutover, leaving and credits.</source>
        <translation>
            <numerusform>Décaissements sur %n mois, non actualisés. Les GPU incluent la capacité inactive et de secours. Le reste comprend la conformité, la facture actuelle jusqu’à la bascule, la sortie et les crédits.</numerusform>
            <numerusform>Décaissements sur %n mois, non actualisés. Les GPU incluent la capacité inactive et de secours. Le reste comprend la conformité, la facture actuelle jusqu’à la bascule, la sortie et les crédits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sticker price</source>
        <translation>Prix affiché</translation>
    </message>
    <message>
        <source>Useful share</source>
        <translation>Part utile</translation>
    </message>
    <message>
        <source>Per useful GPU-hour</source>
        <translation>Par heure-GPU utile</translation>
    </message>
    <message>
        <source>One is bought and the other rented, so each keeps its own price.</source>
        <translation>L’une est un achat et l’autre une location&#xa0;: chacune garde donc son prix.</translation>
    </message>
    <message>
        <source>At one sticker price of %1, %2 costs %3 more than %4.</source>
        <translation>À un même prix affiché de %1, %2 coûte %3 de plus que %4.</translation>
    </message>
    <message>
        <source>At one sticker price of %1, %2 costs %3 more than %4, for reasons other than failures.</source>
        <translation>À un même prix affiché de %1, %2 coûte %3 de plus que %4, pour d’autres raisons que les pannes.</translation>
    </message>
    <message>
        <source>At one sticker price of %1, both cost the same.</source>
        <translation>À un même prix affiché de %1, les deux coûtent autant.</translation>
    </message>
    <message>
        <source>%1 would break even at %2, and asks %3.</source>
        <translation>%1 serait à égalité à %2, et demande %3.</translation>
    </message>
    <message>
        <source>No price for its GPUs would make %1 cost the same.</source>
        <translation>Aucun prix de ses GPU ne mettrait %1 à égalité.</translation>
    </message>
    <message>
        <source>Inference needs no checkpoints: a failed replica just leaves the rotation.</source>
        <translation>L’inférence n’a pas besoin de points de reprise&#xa0;: une réplique en panne sort simplement de la rotation.</translation>
    </message>
    <message>
        <source>Fault-tolerant training loses no work, so checkpoints do not change its goodput.</source>
        <translation>L’entraînement tolérant aux pannes ne perd aucun travail&#xa0;: les points de reprise ne changent donc pas son rendement utile.</translation>
    </message>
    <message>
        <source>Nothing fails on %1, so checkpoints only cost time.</source>
        <translation>Rien ne tombe en panne sur %1&#xa0;: les points de reprise ne font donc que coûter du temps.</translation>
    </message>
    <message>
        <source>Checkpoints are taken to cost no time, so more is always better. Enter their size or their write time.</source>
        <translation>Les points de reprise sont supposés instantanés&#xa0;: plus il y en a, mieux c’est. Saisissez leur taille ou leur temps d’écriture.</translation>
    </message>
    <message>
        <source>With a write time of %1, a checkpoint every %2 is best on %3, and is in use.</source>
        <translation>Avec un temps d’écriture de %1, l’intervalle de reprise optimal sur %3 est de %2, et c’est celui qui est utilisé.</translation>
    </message>
    <message>
        <source>With a write time of %1, a checkpoint every %2 is best on %3. It gives a goodput of %4, against %5 now.</source>
        <translation>Avec un temps d’écriture de %1, l’intervalle de reprise optimal sur %3 est de %2. Il donne un rendement utile de %4, contre %5 actuellement.</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Its price</source>
        <translation>Son prix</translation>
    </message>
    <message>
        <source>Against now</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>En l’état</translation>
    </message>
    <message>
        <source>No other failure response would cost less on %1.</source>
        <translation>Aucune autre réponse aux pannes ne coûterait moins cher sur %1.</translation>
    </message>
    <message>
        <source>On %1, the cheapest failure response is “%2”, which saves %3.</source>
        <translation>Sur %1, la réponse aux pannes la moins chère est «&#xa0;%2&#xa0;», qui économise %3.</translation>
    </message>
    <message>
        <source>%1 needs no spares, since nothing there is ever under repair.</source>
        <translation>%1 n’a pas besoin de GPU de secours, car rien n’y est jamais en réparation.</translation>
    </message>
    <message>
        <source>With %1 at work, a useful pool would be as large as the fleet.</source>
        <translation>Avec %1 en activité, une réserve utile serait aussi grande que le parc.</translation>
    </message>
    <message>
        <source>No option is eligible, so none has a chance of being the cheapest.</source>
        <translation>Aucune option n’est admissible&#xa0;: aucune n’a donc de chance d’être la moins chère.</translation>
    </message>
    <message>
        <source>The verdict, %1, is the cheapest in %2 of %3 simulated futures.</source>
        <translation>Le verdict, %1, est l’option la moins chère dans %2 des %3 futurs simulés.</translation>
    </message>
    <message>
        <source>%1 is the cheapest more often, in %2.</source>
        <translation>%1 est plus souvent l’option la moins chère, dans %2 des cas.</translation>
    </message>
    <message>
        <source>There is no other plan to measure a saving against.</source>
        <translation>Il n’y a aucun autre plan auquel mesurer une économie.</translation>
    </message>
    <message>
        <source>In %1 of them all, it is a loss.</source>
        <translation>Dans %1 de l’ensemble des futurs, c’est une perte.</translation>
    </message>
    <message>
        <source>In none is it a loss.</source>
        <translation>Dans aucun ce n’est une perte.</translation>
    </message>
    <message>
        <source>In eight futures of ten, the saving against %1 is between %2 and %3.</source>
        <translation>Dans huit futurs sur dix, l’économie par rapport à %1 se situe entre %2 et %3.</translation>
    </message>
    <message>
        <source>Knowing any one of these for certain would not change which option costs least on average.</source>
        <translation>Connaître avec certitude l’un de ces éléments ne changerait pas l’option la moins chère en moyenne.</translation>
    </message>
    <message>
        <source>Find out about “%1” first. Knowing it before signing would save %2 on average.</source>
        <translation>Renseignez-vous d’abord sur «&#xa0;%1&#xa0;». Être fixé sur ce point avant de signer économiserait %2 en moyenne.</translation>
    </message>
    <message>
        <source>Signing for %1 costs least on average, and for %2 in a bad case. What does not fit runs by the hour.</source>
        <translation>Signer pour %1 coûte le moins cher en moyenne, et pour %2 dans un cas défavorable. Ce qui ne tient pas s’exécute à l’heure.</translation>
    </message>
    <message>
        <source>Cheapest in</source>
        <translation>Moins chère dans</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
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
        <translation>Exclue</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incertitude</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Valeur de l’info.</translation>
    </message>
    <message>
        <source>Share of the spread</source>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Moves with</source>
        <translation>Varie avec</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>No option is eligible, so there is no lead to move.</source>
        <translation>Aucune option n’est admissible&#xa0;: il n’y a donc pas d’avance à faire varier.</translation>
    </message>
    <message>
        <source>No other plan competes with %1, or no input moves its lead.</source>
        <translation>Aucun autre plan ne rivalise avec %1, ou aucun paramètre ne fait varier son avance.</translation>
    </message>
    <message>
        <source>%1 leads by %2, and “%3” moves that most.</source>
        <translation>%1 a une avance de %2, et c’est «&#xa0;%3&#xa0;» qui la fait le plus varier.</translation>
    </message>
    <message>
        <source>Never in its range</source>
        <translation>Jamais dans sa plage</translation>
    </message>
    <message>
        <source>At %1, to %2</source>
        <translation>À %1, vers %2</translation>
    </message>
    <message>
        <source>At %1, to nothing eligible</source>
        <translation>À %1, plus rien d’admissible</translation>
    </message>
    <message>
        <source>Present cost, with the first contract or purchase already signed. One future in ten costs less than P10, half less than P50, and one in ten more than P90.</source>
        <translation>Coût actualisé, le premier contrat ou achat étant déjà signé. Un futur sur dix coûte moins que P10, la moitié moins que P50, et un sur dix plus que P90.</translation>
    </message>
    <message>
        <source>Not discounted. Lines are the middle future, and bands hold eight of ten.</source>
        <translation>Sans actualisation. Les lignes sont le futur médian, et les bandes en contiennent huit sur dix.</translation>
    </message>
    <message>
        <source>Each bar is the lead over the best other plan, as one input goes from its low to its high value. A range marked * is assumed by Rackoner. A flip is looked for beyond it too, over the input’s whole plausible range.</source>
        <translation>Chaque barre est l’avance sur le meilleur autre plan quand un paramètre passe de sa valeur basse à sa valeur haute. Une plage marquée * est une hypothèse de Rackoner. Un renversement est aussi recherché au-delà, sur toute la plage plausible du paramètre.</translation>
    </message>
    <message>
        <source>Run length does not affect inference</source>
        <translation>La durée d’exécution est sans effet sur l’inférence</translation>
    </message>
    <message>
        <source>No option loses hours to reruns</source>
        <translation>Aucune option ne perd d’heures en réexécutions</translation>
    </message>
    <message>
        <source>It cannot be set at a price of 0</source>
        <translation>Réglage impossible à un prix de 0</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>The real GPU bill is %1 a month</source>
        <translation>La facture GPU réelle est de %1 par mois</translation>
    </message>
    <message>
        <source>%1 a month all in, today</source>
        <translation>%1 par mois tout compris, aujourd’hui</translation>
    </message>
    <message>
        <source>Spend on GPUs in use</source>
        <translation>Dépense en GPU utilisés</translation>
    </message>
    <message>
        <source>Measured: %1 of %2 GPUs</source>
        <translation>Mesuré&#xa0;: %1 sur %2 GPU</translation>
    </message>
    <message>
        <source>Formula, not measured: %1 of %2 GPUs</source>
        <translation>Formule, sans mesure&#xa0;: %1 sur %2 GPU</translation>
    </message>
    <message>
        <source>%1 itself requires “%2”</source>
        <translation>%1 exige déjà «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>No single slider changes the verdict.</source>
        <translation>Aucun curseur ne change à lui seul le verdict.</translation>
    </message>
    <message>
        <source>Nearest change: at %1 utilization, %2 wins.</source>
        <translation>Changement le plus proche&#xa0;: à %1 d’utilisation, %2 l’emporte.</translation>
    </message>
    <message>
        <source>Nearest change: at %1 utilization, no option is eligible.</source>
        <translation>Changement le plus proche&#xa0;: à %1 d’utilisation, aucune option n’est admissible.</translation>
    </message>
    <message>
        <source>Nearest change: with runs of %1, %2 wins.</source>
        <translation>Changement le plus proche&#xa0;: avec des exécutions de %1, %2 l’emporte.</translation>
    </message>
    <message>
        <source>Nearest change: with runs of %1, no option is eligible.</source>
        <translation>Changement le plus proche&#xa0;: avec des exécutions de %1, aucune option n’est admissible.</translation>
    </message>
    <message>
        <source>Nearest change: at %1 a month, %2 wins.</source>
        <translation>Changement le plus proche&#xa0;: à %1 par mois, %2 l’emporte.</translation>
    </message>
    <message>
        <source>Nearest change: at %1 a month, no option is eligible.</source>
        <translation>Changement le plus proche&#xa0;: à %1 par mois, aucune option n’est admissible.</translation>
    </message>
    <message>
        <source>Nearest change: with compliance at “%1”, %2 wins.</source>
        <translation>Changement le plus proche&#xa0;: avec la conformité «&#xa0;%1&#xa0;», %2 l’emporte.</translation>
    </message>
    <message>
        <source>Nearest change: with compliance at “%1”, no option is eligible.</source>
        <translation>Changement le plus proche&#xa0;: avec la conformité «&#xa0;%1&#xa0;», aucune option n’est admissible.</translation>
    </message>
    <message>
        <source>%1 beats %2 from&#xa0;%3</source>
        <translation>%1 devance %2 dès&#xa0;%3</translation>
    </message>
    <message>
        <source>Cost against utilization</source>
        <translation>Coût selon l’utilisation</translation>
    </message>
    <message>
        <source>Cost against spend</source>
        <translation>Coût selon la dépense</translation>
    </message>
    <message>
        <source>Cost against run length</source>
        <translation>Coût selon la durée d’exécution</translation>
    </message>
    <message>
        <source>Demand is %1 of the plan.</source>
        <translation>La demande est à %1 du plan.</translation>
    </message>
    <message>
        <source>Demand is %1 of the plan after month %2.</source>
        <translation>La demande est à %1 du plan après le mois %2.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It changes nothing.</source>
        <translation>Cela ne change rien.</translation>
    </message>
    <message>
        <source>Worst regret</source>
        <translation>Regret maximal</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>Comme prévu</translation>
    </message>
    <message>
        <source>† marks work that no longer fits, and would land on an excluded option.</source>
        <translation>† marque du travail qui ne tient plus, et se reporterait sur une option exclue.</translation>
    </message>
    <message>
        <source>%1 stays the cheapest under every stress.</source>
        <translation>%1 reste l’option la moins chère sous tous les chocs.</translation>
    </message>
    <message>
        <source>%1 is also the safest choice: at worst it costs %2 more than the best.</source>
        <translation>%1 est aussi le choix le plus sûr&#xa0;: au pire, cette option coûte %2 de plus que la meilleure.</translation>
    </message>
    <message>
        <source>At worst, %1 costs %2 more than the best. %3 is safer, at %4.</source>
        <translation>Au pire, %1 coûte %2 de plus que la meilleure option. %3 est un choix plus sûr, à %4.</translation>
    </message>
    <message>
        <source>The plan stays the cheapest under every standard stress.</source>
        <translation>Le plan reste le moins cher sous tous les chocs standard.</translation>
    </message>
    <message>
        <source>Under “%1”, work that no longer fits would land on %2, which is excluded.</source>
        <translation>Sous «&#xa0;%1&#xa0;», le travail qui ne tient plus se reporterait sur %2, une option exclue.</translation>
    </message>
    <message>
        <source>%1 [excluded]</source>
        <translation>%1 [exclue]</translation>
    </message>
    <message>
        <source>%1 is excluded. %2</source>
        <translation>L’option %1 est exclue. %2</translation>
    </message>
    <message>
        <source>Decision matrix: %1</source>
        <translation>Matrice de décision&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Demand is %1 on average and %2 at peak, for %3 a month. The horizon is %n month(s).</source>
        <translation>
            <numerusform>La demande est de %1 en moyenne et de %2 au pic, pour %3 par mois. L’horizon est de %n mois.</numerusform>
            <numerusform>La demande est de %1 en moyenne et de %2 au pic, pour %3 par mois. L’horizon est de %n mois.</numerusform>
        </translation>
    </message>
    <message>
        <source>The recommended option under stress</source>
        <translation>L’option recommandée face aux chocs</translation>
    </message>
    <message>
        <source>%1 against %2, with %3 from %4 to %5.</source>
        <translation>%1 contre %2, avec %3 de %4 à %5.</translation>
    </message>
    <message>
        <source>Crossover at</source>
        <translation>Croisement à</translation>
    </message>
    <message>
        <source>Cheaper below</source>
        <translation>Moins chère en deçà</translation>
    </message>
    <message>
        <source>Cheaper above</source>
        <translation>Moins chère au-delà</translation>
    </message>
    <message>
        <source>They do not cross in this range.</source>
        <translation>Elles ne se croisent pas dans cette plage.</translation>
    </message>
    <message>
        <source>Demand passes the crossover in %1, at %2 a month: decided afresh then, %3 beats staying.</source>
        <translation>La demande franchit le point de croisement en %1, à %2 par mois&#xa0;: si la décision était reprise à cette date, %3 l’emporterait sur le statu quo.</translation>
    </message>
    <message>
        <source>Demand is already past the crossover at which %1 beats staying.</source>
        <translation>La demande a déjà franchi le point de croisement où %1 l’emporte sur le statu quo.</translation>
    </message>
    <message>
        <source>Within the horizon, demand does not reach a crossover at which %1 beats staying.</source>
        <translation>D’ici à l’horizon, la demande n’atteint aucun point de croisement où %1 l’emporte sur le statu quo.</translation>
    </message>
    <message>
        <source>Spend is already over the rule of %1 a month.</source>
        <translation>La dépense dépasse déjà le seuil de %1 par mois.</translation>
    </message>
    <message>
        <source>Spend passes the rule of %1 a month in %2.</source>
        <translation>La dépense dépasse le seuil de %1 par mois en %2.</translation>
    </message>
    <message>
        <source>Spend stays within the rule of %1 a month.</source>
        <translation>La dépense ne dépasse pas le seuil de %1 par mois.</translation>
    </message>
    <message>
        <source>The peak has already reached the rule of %1.</source>
        <translation>Le pic a déjà atteint le seuil de %1.</translation>
    </message>
    <message>
        <source>The peak reaches the rule of %1 in %2.</source>
        <translation>Le pic atteint le seuil de %1 en %2.</translation>
    </message>
    <message>
        <source>The peak stays under the rule of %1.</source>
        <translation>Le pic reste sous le seuil de %1.</translation>
    </message>
    <message>
        <source>What is left of %1 of credits on %2 expires before %3.</source>
        <translation>Le solde des crédits de %1 sur %2 expire avant %3.</translation>
    </message>
    <message>
        <source>The hardware of %1 is due for replacement in %2.</source>
        <translation>Le matériel de %1 est à remplacer en %2.</translation>
    </message>
    <message>
        <source>The contract for %1 is owed until %2.</source>
        <translation>Le contrat de %1 reste dû jusqu’en %2.</translation>
    </message>
    <message>
        <source>%1 is in use today, so there is no move to time.</source>
        <translation>%1 est l’option actuelle&#xa0;: il n’y a donc pas de migration à planifier.</translation>
    </message>
    <message>
        <source>%1 would not start within the horizon, even if it were signed now.</source>
        <translation>%1 ne démarrerait pas avant l’horizon, même avec une signature immédiate.</translation>
    </message>
    <message>
        <source>No month is worth signing %1 in: at best it costs %2 more than staying.</source>
        <translation>Aucun mois ne justifie de signer %1&#xa0;: au mieux, cette option coûte %2 de plus que le statu quo.</translation>
    </message>
    <message>
        <source>Of the months in which %1 meets the requirements, %2 is the best to sign in.</source>
        <translation>Parmi les mois où %1 satisfait aux exigences, %2 est le meilleur pour signer.</translation>
    </message>
    <message numerus="yes">
        <source>Sign %1 in %2: waiting %n month(s) saves %3.</source>
        <translation>
            <numerusform>Signez %1 en %2&#xa0;: attendre %n mois économise %3.</numerusform>
            <numerusform>Signez %1 en %2&#xa0;: attendre %n mois économise %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now is the best time to sign %1.</source>
        <translation>Le meilleur moment pour signer %1, c’est maintenant.</translation>
    </message>
    <message>
        <source>Now is the best time to sign %1: the first month of waiting costs %2.</source>
        <translation>Le meilleur moment pour signer %1, c’est maintenant&#xa0;: le premier mois d’attente coûte %2.</translation>
    </message>
    <message>
        <source>It is excluded, whatever the month.</source>
        <translation>Cette option est exclue, quel que soit le mois.</translation>
    </message>
    <message>
        <source>Today’s option fails the requirements, and each month of waiting prolongs that.</source>
        <translation>L’option actuelle ne satisfait pas aux exigences, et chaque mois d’attente prolonge cette situation.</translation>
    </message>
    <message>
        <source>To sign on %1, planning had to start on %2, with hiring.</source>
        <translation>Pour signer le %1, il aurait fallu commencer la préparation le %2, par le recrutement.</translation>
    </message>
    <message>
        <source>To sign on %1, planning has to start by %2, with hiring.</source>
        <translation>Pour signer le %1, il faut commencer la préparation au plus tard le %2, par le recrutement.</translation>
    </message>
    <message>
        <source>To sign on %1, planning had to start on %2, with quotes and approval.</source>
        <translation>Pour signer le %1, il aurait fallu commencer la préparation le %2, par les devis et l’approbation.</translation>
    </message>
    <message>
        <source>To sign on %1, planning has to start by %2, with quotes and approval.</source>
        <translation>Pour signer le %1, il faut commencer la préparation au plus tard le %2, par les devis et l’approbation.</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>Signature en</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attente</translation>
    </message>
    <message>
        <source>It adds</source>
        <translation>Surcoût</translation>
    </message>
    <message>
        <source>Until signature, today’s charges go on. Growth, prices and the horizon all count from now, and each month is sized afresh.</source>
        <translation>Jusqu’à la signature, les frais actuels continuent de courir. La croissance, les prix et l’horizon se comptent tous à partir d’aujourd’hui, et le dimensionnement est refait pour chaque mois.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting beats this: signing %1 after %n month(s) would cost %2 less.</source>
        <translation>
            <numerusform>Mieux vaut attendre&#xa0;: signer %1 après %n mois coûterait %2 de moins.</numerusform>
            <numerusform>Mieux vaut attendre&#xa0;: signer %1 après %n mois coûterait %2 de moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>Signing %1 now would cost %2 less than this.</source>
        <translation>Signer %1 maintenant coûterait %2 de moins.</translation>
    </message>
    <message numerus="yes">
        <source>Keep today’s %1 for the %n month(s) that are left</source>
        <translation>
            <numerusform>Conserver le parc actuel de %1 pour %n mois restant</numerusform>
            <numerusform>Conserver le parc actuel de %1 pour les %n mois restants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s)</source>
        <translation>
            <numerusform>%n charge</numerusform>
            <numerusform>%n charges</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay on %1: about %2 by the hour, with no term</source>
        <translation>Rester sur %1&#xa0;: environ %2 à l’heure, sans engagement</translation>
    </message>
    <message>
        <source>The runner-up, %1, costs the same.</source>
        <translation>La deuxième option, %1, coûte autant.</translation>
    </message>
    <message>
        <source>The runner-up, %1, costs %2 more.</source>
        <translation>La deuxième option, %1, coûte %2 de plus.</translation>
    </message>
    <message>
        <source>If demand halves, %1 wins.</source>
        <translation>Si la demande est divisée par deux, %1 l’emporte.</translation>
    </message>
    <message>
        <source>If demand doubles, %1 wins.</source>
        <translation>Si la demande double, %1 l’emporte.</translation>
    </message>
    <message>
        <source>If the price trend is 20 points lower, %1 wins.</source>
        <translation>Si la tendance des prix est inférieure de 20 points, %1 l’emporte.</translation>
    </message>
    <message>
        <source>If the price trend is 20 points higher, %1 wins.</source>
        <translation>Si la tendance des prix est supérieure de 20 points, %1 l’emporte.</translation>
    </message>
    <message>
        <source>If the move overruns by 75%, %1 wins.</source>
        <translation>Si la migration dépasse les prévisions de 75&#xa0;%, %1 l’emporte.</translation>
    </message>
    <message>
        <source>If hardware cannot be resold, %1 wins.</source>
        <translation>Si le matériel ne peut pas être revendu, %1 l’emporte.</translation>
    </message>
    <message>
        <source>Excluding %1 (%2) costs %3.</source>
        <extracomment>%2 names the requirements, such as &quot;Compliance and Staff&quot;.</extracomment>
        <translation>Exclure %1 (%2) coûte %3.</translation>
    </message>
    <message numerus="yes">
        <source>Until the signed move is made, some work fails the requirements for %n more month(s).</source>
        <translation>
            <numerusform>Jusqu’à la fin de la migration signée, une partie du travail ne satisfait pas aux exigences pendant encore %n mois.</numerusform>
            <numerusform>Jusqu’à la fin de la migration signée, une partie du travail ne satisfait pas aux exigences pendant encore %n mois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Today’s option fails the requirements, and the move takes %n month(s).</source>
        <translation>
            <numerusform>L’option actuelle ne satisfait pas aux exigences, et la migration prend %n mois.</numerusform>
            <numerusform>L’option actuelle ne satisfait pas aux exigences, et la migration prend %n mois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s option fails the requirements, and the move is taken to be immediate.</source>
        <translation>L’option actuelle ne satisfait pas aux exigences, et la migration est supposée immédiate.</translation>
    </message>
    <message>
        <source>The best dedicated option, %1, would cost %2 more.</source>
        <translation>La meilleure option dédiée, %1, coûterait %2 de plus.</translation>
    </message>
    <message numerus="yes">
        <source>The term runs %n month(s) past the end of the work, and is counted in full.</source>
        <translation>
            <numerusform>La durée dépasse de %n mois la fin du travail, et est comptée en entier.</numerusform>
            <numerusform>La durée dépasse de %n mois la fin du travail, et est comptée en entier.</numerusform>
        </translation>
    </message>
    <message>
        <source>It pays back only with what is settled at the horizon.</source>
        <translation>Cette option n’est rentabilisée que grâce à ce qui est soldé à l’horizon.</translation>
    </message>
    <message>
        <source>No option meets the requirements</source>
        <translation>Aucune option ne satisfait aux exigences</translation>
    </message>
    <message>
        <source>%1 signs for the same GPUs, so it counts as the same plan.</source>
        <translation>%1 porte sur les mêmes GPU, et compte donc comme le même plan.</translation>
    </message>
    <message>
        <source>No standard stress changes the winner.</source>
        <translation>Aucun choc standard ne change l’option gagnante.</translation>
    </message>
    <message>
        <source>%1: it costs %2, and still wins.</source>
        <translation>%1&#xa0;: elle coûte %2, et l’emporte encore.</translation>
    </message>
    <message>
        <source>%1: it costs %2, and %3 wins by %4.</source>
        <translation>%1&#xa0;: elle coûte %2, et %3 l’emporte de %4.</translation>
    </message>
    <message>
        <source>Work that no longer fits would land on %1, which is excluded.</source>
        <translation>Le travail qui ne tient plus se reporterait sur %1, une option exclue.</translation>
    </message>
    <message>
        <source>Every option fails two requirements or more.</source>
        <translation>Chaque option manque à au moins deux exigences.</translation>
    </message>
    <message>
        <source>The cheapest option that fails only one is %1, at %2.</source>
        <translation>L’option la moins chère qui ne manque qu’à une seule exigence est %1, à %2.</translation>
    </message>
    <message>
        <source>Only %1 of today’s GPU-hours for %2 do useful work. Every figure leans on that, so check the failure and checkpoint inputs.</source>
        <translation>Seule une part de %1 des heures-GPU actuelles de %2 produit un travail utile. Tous les chiffres en dépendent&#xa0;: vérifiez les paramètres de pannes et de points de reprise.</translation>
    </message>
    <message>
        <source>no eligible option</source>
        <translation>aucune option admissible</translation>
    </message>
    <message>
        <source>The verdict differs from the one saved in the file. Saved: %1. Now: %2.</source>
        <translation>Le verdict diffère de celui enregistré dans le fichier. Enregistré&#xa0;: %1. Maintenant&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cash saved within the term</source>
        <translation>Décaissements évités sur la durée</translation>
    </message>
    <message>
        <source>Owed past the horizon</source>
        <translation>Dû après l’horizon</translation>
    </message>
    <message>
        <source>Fixed share of the monthly bill</source>
        <translation>Part fixe de la facture mensuelle</translation>
    </message>
    <message>
        <source>%1 on %2, against %3 on %4.</source>
        <translation>%1 sur %2, contre %3 sur %4.</translation>
    </message>
    <message>
        <source>Hardware ÷ hours</source>
        <translation>Matériel ÷ heures</translation>
    </message>
    <message>
        <source>The price of a node ÷ all GPU-hours of its service life.</source>
        <translation>Le prix d’un nœud ÷ toutes les heures-GPU de sa durée de vie.</translation>
    </message>
    <message>
        <source>Fabric and racks</source>
        <translation>Interconnexion et baies</translation>
    </message>
    <message>
        <source>The extras that are bought with the nodes.</source>
        <translation>Les équipements annexes achetés avec les nœuds.</translation>
    </message>
    <message>
        <source>Resale and timing</source>
        <translation>Revente et calendrier</translation>
    </message>
    <message>
        <source>Resale, renewals at later prices, and paying before the hours are used.</source>
        <translation>La revente, les renouvellements aux prix futurs, et le paiement avant l’utilisation des heures.</translation>
    </message>
    <message>
        <source>Its present cost, spread over all GPU-hours that are owned.</source>
        <translation>Son coût actualisé, réparti sur toutes les heures-GPU détenues.</translation>
    </message>
    <message>
        <source>The same cost, spread over only the hours that are used.</source>
        <translation>Le même coût, réparti sur les seules heures utilisées.</translation>
    </message>
    <message>
        <source>Failures and spares</source>
        <translation>Pannes et secours</translation>
    </message>
    <message>
        <source>The same cost, spread over only the hours that do useful work.</source>
        <translation>Le même coût, réparti sur les seules heures de travail utile.</translation>
    </message>
    <message>
        <source>Speed, work elsewhere</source>
        <translation>Vitesse, travail ailleurs</translation>
    </message>
    <message>
        <source>Its speed against today’s GPUs, and the work that runs elsewhere before cutover or as overflow.</source>
        <translation>Sa vitesse par rapport aux GPU actuels, et le travail exécuté ailleurs avant la bascule ou en débordement.</translation>
    </message>
    <message>
        <source>15% above self-run</source>
        <translation>15&#xa0;% de plus que l’autogéré</translation>
    </message>
    <message>
        <source>AWS list prices</source>
        <translation>Prix catalogue d’AWS</translation>
    </message>
    <message>
        <source>AWS list prices; second-hand</source>
        <translation>Prix catalogue d’AWS&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>CBRE, primary US markets; second-hand</source>
        <translation>CBRE, principaux marchés américains&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>Cloud commitment</source>
        <translation>Engagement cloud</translation>
    </message>
    <message>
        <source>Common in leases; second-hand</source>
        <translation>Courant en location&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>Dense BF16 TFLOPS against an H100, stas00/ml-engineering</source>
        <translation>TFLOPS BF16 denses par rapport au H100, stas00/ml-engineering</translation>
    </message>
    <message>
        <source>Enterprise or Premium support; second-hand</source>
        <translation>Support Enterprise ou Premium&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>Example: a Series B startup’s GPU plan</source>
        <translation>Exemple&#xa0;: le plan GPU d’une start-up en série&#xa0;B</translation>
    </message>
    <message>
        <source>Gold-tier provider</source>
        <translation>Fournisseur de niveau or</translation>
    </message>
    <message>
        <source>Leased bare metal</source>
        <translation>Bare metal loué</translation>
    </message>
    <message>
        <source>Lenovo’s 12% is high under warranty</source>
        <translation>Les 12&#xa0;% de Lenovo sont élevés sous garantie</translation>
    </message>
    <message>
        <source>List prices</source>
        <translation>Prix catalogue</translation>
    </message>
    <message>
        <source>List prices, 2025-12 to 2026-07</source>
        <translation>Prix catalogue, de 2025-12 à 2026-07</translation>
    </message>
    <message>
        <source>List prices, converted from GiB and TiB; second-hand</source>
        <translation>Prix catalogue, convertis des Gio et Tio&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>List prices; second-hand</source>
        <translation>Prix catalogue&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>Llama 3: 419 failures in 54 days on 16,384 GPUs</source>
        <translation>Llama&#xa0;3&#xa0;: 419 pannes en 54 jours sur 16&#xa0;384 GPU</translation>
    </message>
    <message>
        <source>Managed bare metal</source>
        <translation>Bare metal infogéré</translation>
    </message>
    <message>
        <source>Median of nine offers, gpurentalprices.com</source>
        <translation>Médiane de neuf offres, gpurentalprices.com</translation>
    </message>
    <message>
        <source>On-demand cloud</source>
        <translation>Cloud à la demande</translation>
    </message>
    <message>
        <source>One-year contracts, SemiAnalysis; second-hand</source>
        <translation>Contrats d’un an, SemiAnalysis&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>Own hardware</source>
        <translation>Matériel en propre</translation>
    </message>
    <message>
        <source>Own, for four years</source>
        <translation>Achat, pour quatre ans</translation>
    </message>
    <message>
        <source>Own, with a refresh</source>
        <translation>Achat, avec renouvellement</translation>
    </message>
    <message>
        <source>Owned hardware</source>
        <translation>Matériel en propre</translation>
    </message>
    <message>
        <source>Rated power of an 8-GPU node</source>
        <translation>Puissance nominale d’un nœud de 8&#xa0;GPU</translation>
    </message>
    <message>
        <source>Rated power of an 8-GPU node; second-hand</source>
        <translation>Puissance nominale d’un nœud de 8&#xa0;GPU&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>RunPod, in the US</source>
        <translation>RunPod, aux États-Unis</translation>
    </message>
    <message>
        <source>Self-run bare metal</source>
        <translation>Bare metal autogéré</translation>
    </message>
    <message>
        <source>SemiAnalysis ClusterMAX, illustrative</source>
        <translation>SemiAnalysis ClusterMAX, à titre d’exemple</translation>
    </message>
    <message>
        <source>Silver-tier provider</source>
        <translation>Fournisseur de niveau argent</translation>
    </message>
    <message>
        <source>Spot market</source>
        <translation>Marché spot</translation>
    </message>
    <message>
        <source>The 40 GB model at launch; second-hand</source>
        <translation>Le modèle de 40&#xa0;Go à son lancement&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>L’exemple</translation>
    </message>
    <message>
        <source>The low end of the guides’ 5–15%</source>
        <translation>Le bas de la fourchette de 5 à 15&#xa0;% des guides</translation>
    </message>
    <message>
        <source>The providers’ EU regions</source>
        <translation>Les régions UE des fournisseurs</translation>
    </message>
    <message>
        <source>The providers’ US regions</source>
        <translation>Les régions américaines des fournisseurs</translation>
    </message>
    <message>
        <source>Vendors say that none is needed</source>
        <translation>Selon les fournisseurs, il n’en faut pas</translation>
    </message>
    <message>
        <source>Vendors’ buying guides</source>
        <translation>Guides d’achat des fournisseurs</translation>
    </message>
    <message>
        <source>Audit the GPUs that each workload needs</source>
        <translation>Recenser les GPU nécessaires à chaque charge</translation>
    </message>
    <message>
        <source>Find where its data lives, and which part is hot</source>
        <translation>Repérer où sont ses données, et lesquelles sont chaudes</translation>
    </message>
    <message>
        <source>Ask whether it can bear a 24-hour cutover</source>
        <translation>Vérifier si elle supporte une bascule de 24&#xa0;heures</translation>
    </message>
    <message>
        <source>Design the nodes and the fabric: InfiniBand or RoCE</source>
        <translation>Concevoir les nœuds et l’interconnexion&#xa0;: InfiniBand ou RoCE</translation>
    </message>
    <message>
        <source>Design the storage and the peering</source>
        <translation>Concevoir le stockage et le peering</translation>
    </message>
    <message>
        <source>Benchmark the same model on both sides, for seven days</source>
        <translation>Mesurer les performances du même modèle des deux côtés, pendant sept jours</translation>
    </message>
    <message>
        <source>Measure all-reduce throughput across the whole fabric</source>
        <translation>Mesurer le débit all-reduce sur toute l’interconnexion</translation>
    </message>
    <message>
        <source>Start the transfer, hot data first</source>
        <translation>Lancer le transfert, données chaudes en premier</translation>
    </message>
    <message>
        <source>Replace monitoring: DCGM Exporter, Prometheus and Grafana</source>
        <translation>Remplacer la supervision&#xa0;: DCGM Exporter, Prometheus et Grafana</translation>
    </message>
    <message>
        <source>Watch switches by SNMP, and power by PDU</source>
        <translation>Surveiller les commutateurs par SNMP, et l’alimentation par PDU</translation>
    </message>
    <message>
        <source>Alert on XID errors and NVLink faults</source>
        <translation>Alerter sur les erreurs XID et les défauts NVLink</translation>
    </message>
    <message>
        <source>Replace the scheduler, with Slurm or Kueue</source>
        <translation>Remplacer l’ordonnanceur par Slurm ou Kueue</translation>
    </message>
    <message>
        <source>Move the container registry and CI</source>
        <translation>Migrer le registre de conteneurs et la CI</translation>
    </message>
    <message>
        <source>Restore a run from a checkpoint on the new side</source>
        <translation>Relancer une exécution depuis un point de reprise sur la nouvelle plateforme</translation>
    </message>
    <message>
        <source>Watch for 27 °C in the room and 85 °C on a GPU</source>
        <translation>Surveiller les seuils de 27&#xa0;°C en salle et de 85&#xa0;°C sur un GPU</translation>
    </message>
    <message>
        <source>Serve from both sides, and shift traffic step by step</source>
        <translation>Assurer le service des deux côtés, et basculer le trafic par étapes</translation>
    </message>
    <message>
        <source>Compare latency and error rates on both sides</source>
        <translation>Comparer la latence et les taux d’erreur des deux côtés</translation>
    </message>
    <message>
        <source>Rehearse the way back</source>
        <translation>Répéter le retour arrière</translation>
    </message>
    <message>
        <source>After the standby, shut the old platform down and delete its data</source>
        <translation>Après le maintien en secours, arrêter l’ancienne plateforme et supprimer ses données</translation>
    </message>
    <message>
        <source>%1 is not a number, so it cannot vary.</source>
        <translation>%1 n’est pas un nombre et ne peut donc pas varier.</translation>
    </message>
    <message>
        <source>%1 is chosen at signature, so it cannot turn out otherwise.</source>
        <translation>%1 se décide à la signature et ne peut donc pas évoluer autrement.</translation>
    </message>
    <message>
        <source>%1 is in use today. Choose another as today’s first.</source>
        <translation>%1 est l’option actuelle. Désignez-en d’abord une autre à sa place.</translation>
    </message>
    <message>
        <source>%1 is the only on-demand option, which prices work that has no other place. Rule it out instead.</source>
        <translation>%1 est la seule option à la demande, qui sert à chiffrer le travail sans autre place. Écartez-la plutôt.</translation>
    </message>
    <message>
        <source>A scenario needs at least one workload.</source>
        <translation>Un scénario doit comporter au moins une charge.</translation>
    </message>
    <message>
        <source>%1 serves only %2. Change or remove that option first.</source>
        <translation>%1 ne dessert que %2. Modifiez ou supprimez d’abord cette option.</translation>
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
        <translation>%1&#xa0;Bn</translation>
    </message>
    <message>
        <source>%1B</source>
        <comment>billions</comment>
        <translation>%1&#xa0;Md</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1&#xa0;M</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1&#xa0;k</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>percent</comment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>What this scenario is about.</source>
        <translation>L’objet de ce scénario.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>A note on what this scenario shows or assumes.</source>
        <translation>Une note sur ce que ce scénario montre ou suppose.</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>In use today</source>
        <translation>Option actuelle</translation>
    </message>
    <message>
        <source>How far ahead costs are counted.</source>
        <translation>La période sur laquelle les coûts sont comptés.</translation>
    </message>
    <message>
        <source>Discount rate</source>
        <translation>Taux d’actualisation</translation>
    </message>
    <message>
        <source>How much less money counts for each year that it is paid later.</source>
        <translation>Ce qu’une somme perd en valeur pour chaque année dont son paiement est différé.</translation>
    </message>
    <message>
        <source>GPU price trend</source>
        <translation>Tendance du prix des GPU</translation>
    </message>
    <message>
        <source>How the price of today’s performance moves. Negative if it falls.</source>
        <translation>L’évolution du prix à performances égales. Négative s’il baisse.</translation>
    </message>
    <message>
        <source>Cost of an engineer</source>
        <translation>Coût d’un ingénieur</translation>
    </message>
    <message>
        <source>Salary and overheads of one full-time engineer.</source>
        <translation>Salaire et frais annexes d’un ingénieur à temps plein.</translation>
    </message>
    <message>
        <source>Cost inflation</source>
        <translation>Inflation des coûts</translation>
    </message>
    <message>
        <source>How staff, facility and compliance costs rise.</source>
        <translation>La hausse des coûts de personnel, de site et de conformité.</translation>
    </message>
    <message>
        <source>Work ends at the horizon</source>
        <translation>Fin du travail à l’horizon</translation>
    </message>
    <message>
        <source>Nobody needs the GPUs afterwards, so what is left of a term is paid for nothing.</source>
        <translation>Personne n’a plus besoin des GPU ensuite&#xa0;: la durée restante d’un contrat est donc payée pour rien.</translation>
    </message>
    <message>
        <source>Staff turnover</source>
        <translation>Rotation du personnel</translation>
    </message>
    <message>
        <source>The share of the engineers who leave in a year.</source>
        <translation>La part des ingénieurs qui partent en un an.</translation>
    </message>
    <message>
        <source>Cost of replacing one</source>
        <translation>Coût d’un remplacement</translation>
    </message>
    <message>
        <source>Hiring and settling in, in months of an engineer’s cost.</source>
        <translation>Recrutement et intégration, en mois de coût d’un ingénieur.</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>Taux de change</translation>
    </message>
    <message>
        <source>Units of this currency for one US dollar. It is applied once, when a catalog price is copied in.</source>
        <translation>Unités de cette devise pour un dollar américain. Il s’applique une seule fois, à la copie d’un prix du catalogue.</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Non défini</translation>
    </message>
    <message>
        <source>The least isolation that all work needs. Options that offer less are excluded.</source>
        <translation>L’isolation minimale qu’exige l’ensemble du travail. Les options qui en offrent moins sont exclues.</translation>
    </message>
    <message>
        <source>Allowed regions</source>
        <translation>Régions autorisées</translation>
    </message>
    <message>
        <source>Where work may run. Empty for anywhere.</source>
        <translation>Où le travail peut s’exécuter. Vide pour toute région.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Most engineers</source>
        <translation>Ingénieurs au plus</translation>
    </message>
    <message>
        <source>The largest team that you can have to run the GPUs.</source>
        <translation>La plus grande équipe dont vous puissiez disposer pour exploiter les GPU.</translation>
    </message>
    <message>
        <source>Most up front</source>
        <translation>Paiement initial max.</translation>
    </message>
    <message>
        <source>The most that can be paid at signature.</source>
        <translation>Le maximum qui puisse être payé à la signature.</translation>
    </message>
    <message>
        <source>Most cash in a year</source>
        <translation>Décaissement annuel max.</translation>
    </message>
    <message>
        <source>The most that can be paid in any twelve months.</source>
        <translation>Le maximum qui puisse être payé sur douze mois consécutifs.</translation>
    </message>
    <message>
        <source>Longest term</source>
        <translation>Durée max.</translation>
    </message>
    <message>
        <source>The longest contract or service life that you would accept.</source>
        <translation>La plus longue durée de contrat ou de vie que vous accepteriez.</translation>
    </message>
    <message>
        <source>Who you have to run GPUs. It moves the decision matrix, not the costs.</source>
        <translation>L’équipe dont vous disposez pour exploiter des GPU. Elle agit sur la matrice de décision, pas sur les coûts.</translation>
    </message>
    <message>
        <source>Has a facility</source>
        <translation>Site disponible</translation>
    </message>
    <message>
        <source>You have space, power and cooling for your own hardware.</source>
        <translation>Vous disposez de l’espace, de l’énergie et du refroidissement pour votre propre matériel.</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Contrat</translation>
    </message>
    <message>
        <source>Single tenant</source>
        <translation>Dédié</translation>
    </message>
    <message>
        <source>Own premises</source>
        <translation>Sur site</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>À la demande</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Committed cloud</source>
        <translation>Engagement cloud</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inférence</translation>
    </message>
    <message>
        <source>Hot spare</source>
        <translation>Secours à chaud</translation>
    </message>
    <message>
        <source>Fault-tolerant</source>
        <translation>Tolérance aux pannes</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Aucune équipe</translation>
    </message>
    <message>
        <source>MLOps</source>
        <translation>MLOps</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>Infrastructure</translation>
    </message>
    <message>
        <source>GPU-hour</source>
        <translation>Heure-GPU</translation>
    </message>
    <message>
        <source>Node-hour</source>
        <translation>Heure-nœud</translation>
    </message>
    <message>
        <source>Node-month</source>
        <translation>Mois-nœud</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Votre valeur</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Valeur publiée</translation>
    </message>
    <message>
        <source>Industry estimate</source>
        <translation>Estimation du secteur</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Hypothèse</translation>
    </message>
    <message>
        <source>Discovery and design</source>
        <translation>Étude et conception</translation>
    </message>
    <message>
        <source>Parallel validation</source>
        <translation>Validation en parallèle</translation>
    </message>
    <message>
        <source>Moving training</source>
        <translation>Migration de l’entraînement</translation>
    </message>
    <message>
        <source>Moving inference</source>
        <translation>Migration de l’inférence</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>Peaked</source>
        <translation>En pic</translation>
    </message>
    <message>
        <source>Long-tailed</source>
        <translation>À longue traîne</translation>
    </message>
    <message>
        <source>Where the answer changes</source>
        <translation>Où la réponse change</translation>
    </message>
    <message>
        <source>Where the money goes</source>
        <translation>Où va l’argent</translation>
    </message>
    <message>
        <source>What failures cost</source>
        <translation>Ce que coûtent les pannes</translation>
    </message>
    <message>
        <source>How and when to move</source>
        <translation>Comment et quand migrer</translation>
    </message>
    <message>
        <source>The rules of thumb</source>
        <translation>Les règles empiriques</translation>
    </message>
    <message>
        <source>What-ifs</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>There is no section, workload or option “%1”. Did you mean “%2”?</source>
        <translation>Il n’existe pas de section, de charge ni d’option «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>There is no key “%1”. Did you mean “%2”?</source>
        <translation>Il n’existe pas de clé «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Anglais</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Allemand</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Français</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>%1 (machine translation)</source>
        <comment>a language</comment>
        <translation>%1 (traduction automatique)</translation>
    </message>
    <message>
        <source>Sign after</source>
        <translation>Signer après</translation>
    </message>
    <message>
        <source>From signature until the work runs there.</source>
        <translation>De la signature jusqu’à ce que le travail s’y exécute.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Chevauchement</translation>
    </message>
    <message>
        <source>The one-off cost of moving, paid at signature.</source>
        <translation>Le coût ponctuel de la migration, payé à la signature.</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>Préparation</translation>
    </message>
    <message>
        <source>Time to hire</source>
        <translation>Délai de recrutement</translation>
    </message>
    <message>
        <source>Time to sync weights</source>
        <translation>Temps de synchro. des poids</translation>
    </message>
    <message>
        <source>The share of training time that uploading weights takes, if a move leaves inference elsewhere.</source>
        <translation>La part du temps d’entraînement que prend l’envoi des poids, si une migration laisse l’inférence ailleurs.</translation>
    </message>
    <message>
        <source>Weights sent</source>
        <translation>Poids envoyés</translation>
    </message>
    <message>
        <source>What is uploaded to inference, if a move leaves it elsewhere. It is priced as egress.</source>
        <translation>Ce qui est envoyé à l’inférence, si une migration la laisse ailleurs. Ce volume est chiffré comme du trafic sortant.</translation>
    </message>
    <message>
        <source>Use a migration plan</source>
        <translation>Utiliser un plan de migration</translation>
    </message>
    <message>
        <source>The plan supplies the lead time, the overlap and the setup cost.</source>
        <translation>Le plan fournit le délai de démarrage, le chevauchement et le coût de mise en place.</translation>
    </message>
    <message>
        <source>Auditing the work and designing its new home, before contingency.</source>
        <translation>Audit du travail et conception de sa nouvelle plateforme, hors marge pour aléas.</translation>
    </message>
    <message>
        <source>Benchmarks, monitoring and the data transfer, before contingency.</source>
        <translation>Bancs d’essai, supervision et transfert des données, hors marge pour aléas.</translation>
    </message>
    <message>
        <source>Before contingency. It counts only if training moves.</source>
        <translation>Hors marge pour aléas. Ne compte que si l’entraînement migre.</translation>
    </message>
    <message>
        <source>Before contingency. It counts only if inference moves.</source>
        <translation>Hors marge pour aléas. Ne compte que si l’inférence migre.</translation>
    </message>
    <message>
        <source>From signature until the GPUs are there, before contingency. Validation waits for it.</source>
        <translation>De la signature à l’arrivée des GPU, hors marge pour aléas. La validation attend cette livraison.</translation>
    </message>
    <message>
        <source>Contingency</source>
        <translation>Marge pour aléas</translation>
    </message>
    <message>
        <source>Added to each phase and to delivery.</source>
        <translation>Ajoutée à chaque phase et à la livraison.</translation>
    </message>
    <message>
        <source>How long today’s platform is kept, and paid for, after the cutover.</source>
        <translation>La durée pendant laquelle la plateforme actuelle est conservée, et payée, après la bascule.</translation>
    </message>
    <message>
        <source>Data to move</source>
        <translation>Données à migrer</translation>
    </message>
    <message>
        <source>What has to be copied to the new place.</source>
        <translation>Ce qu’il faut copier vers la nouvelle plateforme.</translation>
    </message>
    <message>
        <source>All stored</source>
        <translation>Tout le stockage</translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation>Débit de la liaison</translation>
    </message>
    <message>
        <source>The line rate of the link that carries the data.</source>
        <translation>Le débit nominal de la liaison qui transporte les données.</translation>
    </message>
    <message>
        <source>Link efficiency</source>
        <translation>Efficacité de la liaison</translation>
    </message>
    <message>
        <source>The share of the line rate that is reached. Reported moves had 14% to 79%.</source>
        <translation>La part du débit nominal qui est atteinte. Les migrations documentées allaient de 14&#xa0;% à 79&#xa0;%.</translation>
    </message>
    <message>
        <source>The share that goes first, since no work can move without it.</source>
        <translation>La part transférée en premier, car aucun travail ne peut migrer sans elle.</translation>
    </message>
    <message>
        <source>Transfer price</source>
        <translation>Prix du transfert</translation>
    </message>
    <message>
        <source>What today’s provider charges for the data that leaves. Some waive it for a full exit.</source>
        <translation>Ce que le fournisseur actuel facture pour les données sortantes. Certains y renoncent en cas de départ complet.</translation>
    </message>
    <message>
        <source>Link fees</source>
        <translation>Frais de liaison</translation>
    </message>
    <message>
        <source>Ports and cross-connects, for the whole transfer.</source>
        <translation>Ports et raccordements, pour l’ensemble du transfert.</translation>
    </message>
    <message>
        <source>Engineers on the move</source>
        <translation>Ingénieurs sur la migration</translation>
    </message>
    <message>
        <source>From signature to the cutover, beside those who run either platform.</source>
        <translation>De la signature à la bascule, en plus de ceux qui exploitent l’une ou l’autre plateforme.</translation>
    </message>
    <message>
        <source>Time to full stride</source>
        <translation>Durée de prise en main</translation>
    </message>
    <message>
        <source>How long the team takes, after the cutover, to master the new monitoring and scheduling.</source>
        <translation>Le temps qu’il faut à l’équipe, après la bascule, pour maîtriser la nouvelle supervision et le nouvel ordonnancement.</translation>
    </message>
    <message>
        <source>Extra effort until then</source>
        <translation>Effort en plus d’ici là</translation>
    </message>
    <message>
        <source>Engineers’ time that is lost until the team is in full stride.</source>
        <translation>Le temps d’ingénieur perdu jusqu’à ce que l’équipe soit pleinement opérationnelle.</translation>
    </message>
    <message>
        <source>GPUs for the benchmark</source>
        <translation>GPU du banc d’essai</translation>
    </message>
    <message>
        <source>Rented there during validation, before the capacity itself is billed.</source>
        <translation>Loués sur place pendant la validation, avant que la capacité elle-même soit facturée.</translation>
    </message>
    <message>
        <source>Length of the benchmark</source>
        <translation>Durée du banc d’essai</translation>
    </message>
    <message>
        <source>How long those GPUs are rented.</source>
        <translation>La durée de location de ces GPU.</translation>
    </message>
    <message>
        <source>Monitoring, the scheduler, installation, and any other one-off cost of the move.</source>
        <translation>Supervision, ordonnanceur, installation et tout autre coût ponctuel de la migration.</translation>
    </message>
    <message>
        <source>Delay from a misconfigured fabric</source>
        <translation>Retard&#xa0;: interconnexion mal configurée</translation>
    </message>
    <message>
        <source>An overrun, on top of the contingency, during which both platforms are paid for.</source>
        <translation>Un dépassement, en plus de la marge pour aléas, pendant lequel les deux plateformes sont payées.</translation>
    </message>
    <message>
        <source>The transfer is slow</source>
        <translation>Le transfert est lent</translation>
    </message>
    <message>
        <source>An overrun: the link reaches only 14%, and the work waits for the days that this adds.</source>
        <translation>Un dépassement&#xa0;: la liaison n’atteint que 14&#xa0;%, et le travail attend pendant les jours que cela ajoute.</translation>
    </message>
    <message>
        <source>Delay from thermal throttling</source>
        <translation>Retard&#xa0;: bridage thermique</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>The short name by which files and commands refer to it.</source>
        <translation>Le nom court utilisé dans les fichiers et les commandes.</translation>
    </message>
    <message>
        <source>The name shown on screen.</source>
        <translation>Le nom affiché à l’écran.</translation>
    </message>
    <message>
        <source>Catalog row</source>
        <translation>Ligne du catalogue</translation>
    </message>
    <message>
        <source>The row that its price was copied from, against which it can be checked.</source>
        <translation>La ligne d’où son prix a été copié, et qui permet de le vérifier.</translation>
    </message>
    <message>
        <source>Interconnect</source>
        <translation>Interconnexion</translation>
    </message>
    <message>
        <source>The fabric between nodes, such as InfiniBand or RoCE. Speed says how it performs.</source>
        <translation>Le réseau entre les nœuds, par exemple InfiniBand ou RoCE. Ses performances sont données par la vitesse.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Work done in a GPU-hour, on the same scale for all options.</source>
        <translation>Le travail accompli en une heure-GPU, sur la même échelle pour toutes les options.</translation>
    </message>
    <message>
        <source>Compliance met</source>
        <translation>Conformité assurée</translation>
    </message>
    <message>
        <source>The most isolation that it offers.</source>
        <translation>L’isolation maximale qu’elle offre.</translation>
    </message>
    <message>
        <source>Where the GPUs are.</source>
        <translation>L’emplacement des GPU.</translation>
    </message>
    <message>
        <source>The round trip from the application to the GPUs.</source>
        <translation>L’aller-retour entre l’application et les GPU.</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>Mémoire GPU</translation>
    </message>
    <message>
        <source>Memory of each GPU.</source>
        <translation>La mémoire de chaque GPU.</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>Suffisante</translation>
    </message>
    <message>
        <source>Largest job</source>
        <translation>Plus grande tâche</translation>
    </message>
    <message>
        <source>The most GPUs that one job can use together.</source>
        <translation>Le nombre maximal de GPU qu’une tâche peut utiliser ensemble.</translation>
    </message>
    <message>
        <source>Ruled out because</source>
        <translation>Motif de mise à l’écart</translation>
    </message>
    <message>
        <source>Your own reason to exclude it. It stays visible, with its price.</source>
        <translation>Votre propre motif pour l’exclure. Elle reste visible, avec son prix.</translation>
    </message>
    <message>
        <source>Not ruled out</source>
        <translation>Non écartée</translation>
    </message>
    <message>
        <source>Data copied for overflow</source>
        <translation>Données copiées (débordement)</translation>
    </message>
    <message>
        <source>The price of one GPU for one hour.</source>
        <translation>Le prix d’un GPU pour une heure.</translation>
    </message>
    <message>
        <source>Quoted per</source>
        <translation>Prix par</translation>
    </message>
    <message>
        <source>The unit in which the vendor gave the price.</source>
        <translation>L’unité dans laquelle le fournisseur a donné le prix.</translation>
    </message>
    <message>
        <source>GPUs in the quoted node</source>
        <translation>GPU du nœud du devis</translation>
    </message>
    <message>
        <source>For a price by the node.</source>
        <translation>Pour un prix au nœud.</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Remise</translation>
    </message>
    <message>
        <source>They pay this provider’s monthly bills until they are used up or expire.</source>
        <translation>Ils règlent les factures mensuelles de ce fournisseur jusqu’à leur épuisement ou leur expiration.</translation>
    </message>
    <message>
        <source>Credits expire after</source>
        <translation>Crédits expirés après</translation>
    </message>
    <message>
        <source>Counted from now.</source>
        <translation>À compter d’aujourd’hui.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Disponibilité</translation>
    </message>
    <message>
        <source>The share of the work that finds capacity there. The rest runs on demand.</source>
        <translation>La part du travail qui y trouve de la capacité. Le reste s’exécute à la demande.</translation>
    </message>
    <message>
        <source>The length of the contract or, for owned hardware, its service life.</source>
        <translation>La durée du contrat ou, pour le matériel en propre, sa durée de vie.</translation>
    </message>
    <message>
        <source>Review every</source>
        <translation>Révision tous les</translation>
    </message>
    <message>
        <source>How often capacity can be added. It must divide the term.</source>
        <translation>L’intervalle auquel de la capacité peut être ajoutée. Il doit être un diviseur de la durée.</translation>
    </message>
    <message>
        <source>At renewal</source>
        <translation>Au renouvellement</translation>
    </message>
    <message>
        <source>GPUs in a node</source>
        <translation>GPU par nœud</translation>
    </message>
    <message>
        <source>Capacity comes in whole nodes.</source>
        <translation>La capacité s’acquiert par nœuds entiers.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Overflow to</source>
        <translation>Débordement vers</translation>
    </message>
    <message>
        <source>No overflow</source>
        <translation>Sans débordement</translation>
    </message>
    <message>
        <source>Serves</source>
        <translation>Dessert</translation>
    </message>
    <message>
        <source>The workloads that run here. The others run on the overflow option, or on demand.</source>
        <translation>Les charges qui s’exécutent ici. Les autres s’exécutent sur l’option de débordement, ou à la demande.</translation>
    </message>
    <message>
        <source>All workloads</source>
        <translation>Toutes les charges</translation>
    </message>
    <message>
        <source>Prepaid</source>
        <translation>Prépayé</translation>
    </message>
    <message>
        <source>The share of the term’s rent that is paid when ordering.</source>
        <translation>La part du loyer de toute la durée qui est payée à la commande.</translation>
    </message>
    <message>
        <source>Of the contract or service life, if this is in use today. What has been paid is sunk.</source>
        <translation>Sur le contrat ou la durée de vie, s’il s’agit de l’option actuelle. Ce qui a été payé est irrécupérable.</translation>
    </message>
    <message>
        <source>Up for renewal</source>
        <translation>À renouveler</translation>
    </message>
    <message>
        <source>Node price</source>
        <translation>Prix du nœud</translation>
    </message>
    <message>
        <source>The purchase price of one server.</source>
        <translation>Le prix d’achat d’un serveur.</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Équipements annexes</translation>
    </message>
    <message>
        <source>Fabric, racks and cabling, as a share of the node price.</source>
        <translation>Interconnexion, baies et câblage, en part du prix du nœud.</translation>
    </message>
    <message>
        <source>Resale decline</source>
        <translation>Décote à la revente</translation>
    </message>
    <message>
        <source>The share of its value that hardware loses in a year.</source>
        <translation>La part de sa valeur que le matériel perd en un an.</translation>
    </message>
    <message>
        <source>Parts and service, as a share of the node price.</source>
        <translation>Pièces et entretien, en part du prix du nœud.</translation>
    </message>
    <message>
        <source>Node power</source>
        <translation>Puissance du nœud</translation>
    </message>
    <message>
        <source>What one node draws under full load.</source>
        <translation>Ce qu’un nœud consomme à pleine charge.</translation>
    </message>
    <message>
        <source>Idle power</source>
        <translation>Puissance au repos</translation>
    </message>
    <message>
        <source>What an idle node draws, as a share of full load.</source>
        <translation>Ce qu’un nœud inactif consomme, en part de la pleine charge.</translation>
    </message>
    <message>
        <source>Power usage effectiveness</source>
        <translation>Efficacité énergétique (PUE)</translation>
    </message>
    <message>
        <source>The facility’s whole power draw ÷ that of the servers.</source>
        <translation>Consommation totale du site ÷ celle des serveurs.</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Électricité</translation>
    </message>
    <message>
        <source>The price of power.</source>
        <translation>Le prix de l’énergie.</translation>
    </message>
    <message>
        <source>Rent for space and cooling, by the power installed.</source>
        <translation>Le loyer de l’espace et du refroidissement, selon la puissance installée.</translation>
    </message>
    <message>
        <source>Fabric, for each port</source>
        <translation>Interconnexion, par port</translation>
    </message>
    <message>
        <source>All in, with its share of the switches. It changes only the fabric estimate.</source>
        <translation>Tout compris, avec sa part des commutateurs. Ne modifie que l’estimation de l’interconnexion.</translation>
    </message>
    <message>
        <source>Fabric, for each cable</source>
        <translation>Interconnexion, par câble</translation>
    </message>
    <message>
        <source>It changes only the fabric estimate.</source>
        <translation>Ne modifie que l’estimation de l’interconnexion.</translation>
    </message>
    <message>
        <source>Ports on a switch</source>
        <translation>Ports par commutateur</translation>
    </message>
    <message>
        <source>Storage price</source>
        <translation>Prix du stockage</translation>
    </message>
    <message>
        <source>The price of keeping data next to the GPUs.</source>
        <translation>Le prix de la conservation des données près des GPU.</translation>
    </message>
    <message>
        <source>Storage throughput</source>
        <translation>Débit du stockage</translation>
    </message>
    <message>
        <source>With a checkpoint’s size, it gives the write time on this option.</source>
        <translation>Avec la taille d’un point de reprise, il donne le temps d’écriture sur cette option.</translation>
    </message>
    <message>
        <source>Egress price</source>
        <translation>Prix du trafic sortant</translation>
    </message>
    <message>
        <source>The price of data that leaves the provider’s network.</source>
        <translation>Le prix des données qui quittent le réseau du fournisseur.</translation>
    </message>
    <message>
        <source>Egress tiers</source>
        <translation>Paliers de trafic sortant</translation>
    </message>
    <message>
        <source>Lower prices from so many TB in a month on, such as 10: 0.085; 50: 0.07.</source>
        <translation>Prix réduits à partir d’un certain nombre de To par mois, par exemple 10: 0,085; 50: 0,07.</translation>
    </message>
    <message>
        <source>One price</source>
        <translation>Prix unique</translation>
    </message>
    <message>
        <source>Links and ports that are billed whatever the traffic.</source>
        <translation>Liaisons et ports facturés quel que soit le trafic.</translation>
    </message>
    <message>
        <source>Login nodes, scheduler, orchestration and monitoring.</source>
        <translation>Nœuds de connexion, ordonnanceur, orchestration et supervision.</translation>
    </message>
    <message>
        <source>The provider’s support fee, as a share of its bill.</source>
        <translation>Les frais de support du fournisseur, en part de sa facture.</translation>
    </message>
    <message>
        <source>Support tiers</source>
        <translation>Paliers de support</translation>
    </message>
    <message>
        <source>Lower rates from a monthly bill of so much on, such as 150k: 7%; 500k: 5%.</source>
        <translation>Taux réduits à partir d’un certain montant de facture mensuelle, par exemple 150k: 7&#xa0;%; 500k: 5&#xa0;%.</translation>
    </message>
    <message>
        <source>One rate</source>
        <translation>Taux unique</translation>
    </message>
    <message>
        <source>Least support fee</source>
        <translation>Frais de support min.</translation>
    </message>
    <message>
        <source>What support costs at least, in any month with a bill.</source>
        <translation>Le coût minimal du support, pour tout mois facturé.</translation>
    </message>
    <message>
        <source>Space and racks that are billed as a fixed sum.</source>
        <translation>Espace et baies facturés au forfait.</translation>
    </message>
    <message>
        <source>Compliance cost</source>
        <translation>Coût de conformité</translation>
    </message>
    <message>
        <source>Audits and controls. Charged only if the work it serves requires compliance.</source>
        <translation>Audits et contrôles. Compté seulement si le travail desservi a des exigences de conformité.</translation>
    </message>
    <message>
        <source>Smallest team</source>
        <translation>Équipe minimale</translation>
    </message>
    <message>
        <source>The engineers that it takes to run at any size.</source>
        <translation>Les ingénieurs nécessaires à l’exploitation, quelle que soit la taille.</translation>
    </message>
    <message>
        <source>GPUs for each engineer</source>
        <translation>GPU par ingénieur</translation>
    </message>
    <message>
        <source>How many GPUs one engineer can run.</source>
        <translation>Le nombre de GPU qu’un ingénieur peut exploiter.</translation>
    </message>
    <message>
        <source>Not scaled</source>
        <translation>Non proportionnel</translation>
    </message>
    <message>
        <source>Engineers’ time spent on the provider’s faults.</source>
        <translation>Le temps d’ingénieur consacré aux défaillances du fournisseur.</translation>
    </message>
    <message>
        <source>%1 changes nothing, since the option’s migration plan supplies it.</source>
        <translation>%1 ne change rien, car le plan de migration de l’option fournit cette valeur.</translation>
    </message>
    <message>
        <source>%1 changes nothing until the option’s migration_plan is true.</source>
        <translation>%1 ne change rien tant que migration_plan n’est pas à true pour cette option.</translation>
    </message>
    <message>
        <source>%1 does not apply to an option of kind %2, and changes nothing.</source>
        <translation>%1 ne s’applique pas à une option de type %2, et ne change rien.</translation>
    </message>
    <message>
        <source>With another utilization or burstiness, %1 follows the formula, and no longer its measured curve.</source>
        <translation>Avec une autre utilisation ou une autre irrégularité, %1 suit la formule, et non plus sa courbe mesurée.</translation>
    </message>
    <message numerus="yes">
        <source>A scenario holds at most %n what-if(s). Remove one first.</source>
        <translation>
            <numerusform>Un scénario contient au plus %n variante. Supprimez-en d’abord une.</numerusform>
            <numerusform>Un scénario contient au plus %n variantes. Supprimez-en d’abord une.</numerusform>
        </translation>
    </message>
    <message>
        <source>HIPAA</source>
        <translation>HIPAA</translation>
    </message>
    <message>
        <source>GDPR</source>
        <translation>RGPD</translation>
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
        <translation>Règlement européen sur l’IA</translation>
    </message>
    <message>
        <source>Physical audit or isolation clause</source>
        <translation>Clause d’audit physique ou d’isolation</translation>
    </message>
    <message>
        <source>Defence work</source>
        <translation>Activités de défense</translation>
    </message>
    <message>
        <source>A signed BAA or DPA, and a pinned region</source>
        <translation>Un BAA ou un DPA signé, et une région imposée</translation>
    </message>
    <message>
        <source>Hardware that nobody else shares</source>
        <translation>Du matériel partagé avec personne</translation>
    </message>
    <message>
        <source>Hardware in your own building</source>
        <translation>Du matériel dans votre propre bâtiment</translation>
    </message>
    <message>
        <source>Any provider will do</source>
        <translation>Tout fournisseur convient</translation>
    </message>
    <message>
        <source>Time between failures</source>
        <translation>Temps entre pannes</translation>
    </message>
    <message>
        <source>The GPU-hours that pass, on average, between two failures.</source>
        <translation>Les heures-GPU qui s’écoulent, en moyenne, entre deux pannes.</translation>
    </message>
    <message>
        <source>Never fails</source>
        <translation>Aucune panne</translation>
    </message>
    <message>
        <source>How often the provider takes a job’s GPUs back.</source>
        <translation>La fréquence à laquelle le fournisseur reprend les GPU d’une tâche.</translation>
    </message>
    <message>
        <source>Failure response</source>
        <translation>Réponse aux pannes</translation>
    </message>
    <message>
        <source>When a GPU fails, training waits for the repair, restarts at once, or carries on.</source>
        <translation>Quand un GPU tombe en panne, l’entraînement attend la réparation, redémarre aussitôt ou se poursuit.</translation>
    </message>
    <message>
        <source>Time to detect</source>
        <translation>Temps de détection</translation>
    </message>
    <message>
        <source>From a failure until it is noticed.</source>
        <translation>De la panne à son constat.</translation>
    </message>
    <message>
        <source>Time to start</source>
        <translation>Temps de démarrage</translation>
    </message>
    <message>
        <source>How long a job takes to start, or to start again.</source>
        <translation>Le temps qu’il faut à une tâche pour démarrer ou redémarrer.</translation>
    </message>
    <message>
        <source>Time to repair</source>
        <translation>Temps de réparation</translation>
    </message>
    <message>
        <source>How long it takes to replace a failed node.</source>
        <translation>Le temps nécessaire pour remplacer un nœud en panne.</translation>
    </message>
    <message>
        <source>Time to fail over</source>
        <translation>Temps de basculement</translation>
    </message>
    <message>
        <source>How long fault-tolerant work pauses at a failure.</source>
        <translation>La durée de la pause d’un travail tolérant aux pannes lors d’une panne.</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>Rayon d’impact</translation>
    </message>
    <message>
        <source>The GPUs that one failure takes out.</source>
        <translation>Les GPU qu’une seule panne met hors service.</translation>
    </message>
    <message>
        <source>Fault-tolerance overhead</source>
        <translation>Ralentissement (tolérance)</translation>
    </message>
    <message>
        <source>How much slower fault-tolerant training runs.</source>
        <translation>Le ralentissement de l’entraînement tolérant aux pannes.</translation>
    </message>
    <message>
        <source>GPUs that await a repair</source>
        <translation>GPU en attente de réparation</translation>
    </message>
    <message>
        <source>Under fault-tolerant training: a replica group, or 0 if spares step in.</source>
        <translation>En entraînement tolérant aux pannes&#xa0;: un groupe de répliques, ou 0 si des GPU de secours prennent le relais.</translation>
    </message>
    <message>
        <source>The blast radius</source>
        <translation>Le rayon d’impact</translation>
    </message>
    <message>
        <source>Fault-tolerance memory</source>
        <translation>Mémoire (tolérance)</translation>
    </message>
    <message>
        <source>The share of each GPU’s memory that fault-tolerant training takes for itself.</source>
        <translation>La part de la mémoire de chaque GPU que l’entraînement tolérant aux pannes se réserve.</translation>
    </message>
    <message>
        <source>Paid under fault-tolerant training, on every GPU-hour that is paid for there.</source>
        <translation>Due en entraînement tolérant aux pannes, sur chaque heure-GPU payée sur cette option.</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>GPU de secours</translation>
    </message>
    <message>
        <source>Idle GPUs kept ready, as a share of the working ones.</source>
        <translation>GPU inactifs tenus prêts, en part de ceux qui travaillent.</translation>
    </message>
    <message>
        <source>today is “%1”, but must be the id of an option: %2.</source>
        <translation>today vaut «&#xa0;%1&#xa0;», mais doit être l’id d’une option&#xa0;: %2.</translation>
    </message>
    <message>
        <source>options must hold at least one option of kind on_demand, to price work that has no other place.</source>
        <translation>options doit contenir au moins une option de type on_demand, pour chiffrer le travail sans autre place.</translation>
    </message>
    <message>
        <source>Monthly GPU spend</source>
        <translation>Dépense GPU mensuelle</translation>
    </message>
    <message>
        <source>Spend cannot be set while the price paid is 0, since no number of GPUs would add up to it.</source>
        <translation>La dépense ne peut pas être réglée tant que le prix payé est de 0, car aucun nombre de GPU ne permettrait de l’atteindre.</translation>
    </message>
    <message>
        <source>Spend cannot be held at a price of 0. Switch the padlock to hold the peak first.</source>
        <translation>La dépense ne peut pas être figée à un prix de 0. Basculez d’abord le cadenas pour figer le pic.</translation>
    </message>
    <message>
        <source>Low utilization</source>
        <translation>Utilisation faible</translation>
    </message>
    <message>
        <source>Utilization under this leans to the cloud.</source>
        <translation>Une utilisation inférieure à ce seuil oriente vers le cloud.</translation>
    </message>
    <message>
        <source>High utilization</source>
        <translation>Utilisation élevée</translation>
    </message>
    <message>
        <source>Utilization over this leans to bare metal.</source>
        <translation>Une utilisation supérieure à ce seuil oriente vers le bare metal.</translation>
    </message>
    <message>
        <source>Very short run</source>
        <translation>Exécution très courte</translation>
    </message>
    <message>
        <source>Runs under this lean strongly to the cloud.</source>
        <translation>Des exécutions plus courtes orientent fortement vers le cloud.</translation>
    </message>
    <message>
        <source>Short run</source>
        <translation>Exécution courte</translation>
    </message>
    <message>
        <source>Runs under this lean to the cloud.</source>
        <translation>Des exécutions plus courtes orientent vers le cloud.</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>Exécution longue</translation>
    </message>
    <message>
        <source>Runs over this lean to bare metal.</source>
        <translation>Des exécutions plus longues orientent vers le bare metal.</translation>
    </message>
    <message>
        <source>Large monthly spend</source>
        <translation>Forte dépense mensuelle</translation>
    </message>
    <message>
        <source>GPU spend over this leans to bare metal, and up to it to the cloud.</source>
        <translation>La dépense GPU oriente vers le bare metal au-delà de ce seuil, et vers le cloud jusqu’à ce seuil.</translation>
    </message>
    <message>
        <source>Tight latency</source>
        <translation>Latence stricte</translation>
    </message>
    <message>
        <source>A latency limit of this or less decides for bare metal.</source>
        <translation>Une limite de latence inférieure ou égale à ce seuil tranche pour le bare metal.</translation>
    </message>
    <message>
        <source>Bursty inference</source>
        <translation>Inférence irrégulière</translation>
    </message>
    <message>
        <source>Inference with burstiness over this leans to the cloud.</source>
        <translation>Une inférence dont l’irrégularité dépasse ce seuil oriente vers le cloud.</translation>
    </message>
    <message>
        <source>Steady training</source>
        <translation>Entraînement régulier</translation>
    </message>
    <message>
        <source>Training with burstiness of this or less leans to bare metal.</source>
        <translation>Un entraînement dont l’irrégularité ne dépasse pas ce seuil oriente vers le bare metal.</translation>
    </message>
    <message>
        <source>Small fleet</source>
        <translation>Petit parc</translation>
    </message>
    <message>
        <source>A peak under this leans to the cloud.</source>
        <translation>Un pic inférieur à ce seuil oriente vers le cloud.</translation>
    </message>
    <message>
        <source>Large fleet</source>
        <translation>Grand parc</translation>
    </message>
    <message>
        <source>A peak of this or more leans to bare metal.</source>
        <translation>Un pic supérieur ou égal à ce seuil oriente vers le bare metal.</translation>
    </message>
    <message>
        <source>Short horizon</source>
        <translation>Horizon court</translation>
    </message>
    <message>
        <source>A horizon under this leans to the cloud.</source>
        <translation>Un horizon inférieur à ce seuil oriente vers le cloud.</translation>
    </message>
    <message>
        <source>Fleet to own</source>
        <translation>Parc pour acheter</translation>
    </message>
    <message>
        <source>Owning is favoured only with a peak over this.</source>
        <translation>L’achat n’est privilégié qu’avec un pic supérieur à ce seuil.</translation>
    </message>
    <message>
        <source>Utilization to own</source>
        <translation>Utilisation pour acheter</translation>
    </message>
    <message>
        <source>Owning is favoured only with utilization over this.</source>
        <translation>L’achat n’est privilégié qu’avec une utilisation supérieure à ce seuil.</translation>
    </message>
    <message>
        <source>k thousand</source>
        <comment>typed after a number</comment>
        <translation>k mille millier milliers</translation>
    </message>
    <message>
        <source>m mn million</source>
        <comment>typed after a number</comment>
        <translation>m mio million millions</translation>
    </message>
    <message>
        <source>b bn billion</source>
        <comment>typed after a number</comment>
        <translation>md mds mrd milliard milliards</translation>
    </message>
    <message>
        <source>min mins minute minutes</source>
        <comment>typed after a number</comment>
        <translation>min mn minute minutes</translation>
    </message>
    <message>
        <source>h hr hrs hour hours</source>
        <comment>typed after a number</comment>
        <translation>h heure heures</translation>
    </message>
    <message>
        <source>d day days</source>
        <comment>typed after a number</comment>
        <translation>j jr jrs jour jours</translation>
    </message>
    <message>
        <source>w wk week weeks</source>
        <comment>typed after a number</comment>
        <translation>sem sem. semaine semaines</translation>
    </message>
    <message>
        <source>m mo month months</source>
        <comment>typed after a number</comment>
        <translation>m mois</translation>
    </message>
    <message>
        <source>percent</source>
        <comment>typed after a number</comment>
        <translation>pourcent pourcents pour-cent</translation>
    </message>
    <message>
        <source>s sec second seconds</source>
        <comment>typed after a number</comment>
        <translation>s sec seconde secondes</translation>
    </message>
    <message>
        <source>y yr yrs year years</source>
        <comment>typed after a number</comment>
        <translation>a an ans année années</translation>
    </message>
    <message>
        <source>“%1” cannot be read here. Type a number such as %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas lisible ici. Saisissez un nombre tel que %2.</translation>
    </message>
    <message>
        <source>Type %1 or more.</source>
        <translation>Saisissez %1 ou plus.</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Saisissez un nombre entier de %1 à %2.</translation>
    </message>
    <message>
        <source>Type a value from %1 to %2.</source>
        <translation>Saisissez une valeur de %1 à %2.</translation>
    </message>
    <message>
        <source>Type one of: %1.</source>
        <translation>Saisissez l’une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Write each tier as its start and its rate with a colon between, and put semicolons between tiers.</source>
        <translation>Pour chaque palier, écrivez son seuil et son tarif séparés par deux-points, et séparez les paliers par des points-virgules.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a key or a file, and what is wrong with it</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 / year</source>
        <translation>%1 / an</translation>
    </message>
    <message>
        <source>%1 / month</source>
        <translation>%1 / mois</translation>
    </message>
    <message>
        <source>%1 / GPU-h</source>
        <translation>%1 / h-GPU</translation>
    </message>
    <message>
        <source>%1 / GB</source>
        <translation>%1 / Go</translation>
    </message>
    <message>
        <source>%1 / TB-month</source>
        <translation>%1 / To-mois</translation>
    </message>
    <message>
        <source>%1 / kWh</source>
        <translation>%1 / kWh</translation>
    </message>
    <message>
        <source>%1 / kW-month</source>
        <translation>%1 / kW-mois</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <translation>%1 GPU</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPU</translation>
    </message>
    <message>
        <source>%1 GPU-hour</source>
        <translation>%1 heure-GPU</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 heures-GPU</translation>
    </message>
    <message>
        <source>%1 engineer</source>
        <translation>%1 ingénieur</translation>
    </message>
    <message>
        <source>%1 engineers</source>
        <translation>%1 ingénieurs</translation>
    </message>
    <message>
        <source>%1 month</source>
        <translation>%1 mois</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 mois</translation>
    </message>
    <message>
        <source>%1 week</source>
        <translation>%1 semaine</translation>
    </message>
    <message>
        <source>%1 weeks</source>
        <translation>%1 semaines</translation>
    </message>
    <message>
        <source>%1 day</source>
        <translation>%1 jour</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 jours</translation>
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
        <translation>%1 / jour</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 Go</translation>
    </message>
    <message>
        <source>%1 TB</source>
        <translation>%1 To</translation>
    </message>
    <message>
        <source>%1 TB / month</source>
        <translation>%1 To / mois</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 Go/s</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 jetons/s</translation>
    </message>
    <message>
        <source>%1 kW</source>
        <translation>%1 kW</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>La valeur doit être un nombre entier de %1 à %2.</translation>
    </message>
    <message>
        <source>It must be a number from %1 to %2.</source>
        <translation>La valeur doit être un nombre de %1 à %2.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>La valeur doit être true ou false.</translation>
    </message>
    <message>
        <source>It must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>La valeur doit être une liste de textes, telle que [&quot;a&quot;, &quot;b&quot;].</translation>
    </message>
    <message>
        <source>It must be a list of at most %1 tiers, each with a rising “from” above 0 and a “rate” from %2 to %3.</source>
        <translation>La valeur doit être une liste d’au plus %1 paliers, chacun avec un «&#xa0;from&#xa0;» croissant supérieur à 0 et un «&#xa0;rate&#xa0;» de %2 à %3.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>La valeur doit être l’une de celles-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It must be a text in double quotes.</source>
        <translation>La valeur doit être un texte entre guillemets doubles droits.</translation>
    </message>
    <message>
        <source>The id “%1” holds a dot, which an id must not.</source>
        <translation>L’id «&#xa0;%1&#xa0;» contient un point, ce qui est interdit dans un id.</translation>
    </message>
    <message>
        <source>The id “%1” is reserved. An id must not be finance, requirements or team.</source>
        <translation>L’id «&#xa0;%1&#xa0;» est réservé. Un id ne peut pas être finance, requirements ni team.</translation>
    </message>
    <message>
        <source>The id “%1” is used twice. Each workload and option needs its own.</source>
        <translation>L’id «&#xa0;%1&#xa0;» est utilisé deux fois. Chaque charge et chaque option doit avoir le sien.</translation>
    </message>
    <message>
        <source>%1.serves is empty. Leave it out, or list one or more of: %2.</source>
        <translation>%1.serves est vide. Omettez-le, ou indiquez un ou plusieurs de ces id&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1.serves lists “%2”, but may list only ids of workloads: %3.</source>
        <translation>%1.serves contient «&#xa0;%2&#xa0;», mais ne peut contenir que des id de charges&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1.serves lists “%2” twice. List each workload once.</source>
        <translation>%1.serves contient deux fois «&#xa0;%2&#xa0;». N’indiquez chaque charge qu’une fois.</translation>
    </message>
    <message>
        <source>%1.review_months is %2, but must divide term_months, which is %3.</source>
        <translation>%1.review_months vaut %2, mais doit être un diviseur de term_months, qui vaut %3.</translation>
    </message>
    <message>
        <source>%1.capacity_gpus is %2, but must be whole nodes: a multiple of gpus_per_node (%3), such as %4.</source>
        <translation>%1.capacity_gpus vaut %2, mais doit correspondre à des nœuds entiers&#xa0;: un multiple de gpus_per_node (%3), tel que %4.</translation>
    </message>
    <message>
        <source>%1.months_left is %2, but must not be above term_months, which is %3.</source>
        <translation>%1.months_left vaut %2, mais ne doit pas dépasser term_months, qui vaut %3.</translation>
    </message>
    <message>
        <source>%1 is %2, but must not be above %3, which is %4.</source>
        <translation>%1 vaut %2, mais ne doit pas dépasser %3, qui vaut %4.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. %3</source>
        <extracomment>%3 is a sentence that says what is allowed.</extracomment>
        <translation>%1 ne peut pas valoir %2. %3</translation>
    </message>
    <message>
        <source>%1 is required, but missing. %2</source>
        <extracomment>%2 is a sentence that says what is allowed.</extracomment>
        <translation>%1 est obligatoire, mais manque. %2</translation>
    </message>
    <message>
        <source>workloads must list from 1 to %1 workloads, but lists %2.</source>
        <translation>workloads doit contenir de 1 à %1 charges, mais en contient %2.</translation>
    </message>
    <message>
        <source>options must list from 1 to %1 options, but lists %2.</source>
        <translation>options doit contenir de 1 à %1 options, mais en contient %2.</translation>
    </message>
    <message>
        <source>The peak in month 1 (average_gpus ÷ utilization, over all workloads) is %1 GPUs. The limit is %2.</source>
        <translation>Le pic du mois 1 (average_gpus ÷ utilization, toutes charges confondues) est de %1 GPU. La limite est de %2.</translation>
    </message>
    <message>
        <source>There can be at most %1 entries in “%2”, not %3.</source>
        <translation>«&#xa0;%2&#xa0;» peut contenir au plus %1 entrées, et non %3.</translation>
    </message>
    <message>
        <source>%1 can have at most %2 characters, not %3.</source>
        <translation>%1 peut compter au plus %2 caractères, et non %3.</translation>
    </message>
    <message>
        <source>Each entry in “%1” needs a name.</source>
        <translation>Chaque entrée de «&#xa0;%1&#xa0;» doit avoir un nom.</translation>
    </message>
    <message>
        <source>Two entries in “%1” are named “%2”. Each needs its own name.</source>
        <translation>Deux entrées de «&#xa0;%1&#xa0;» s’appellent «&#xa0;%2&#xa0;». Chacune doit avoir son propre nom.</translation>
    </message>
    <message>
        <source>%1 stands twice. Keep the one that is right.</source>
        <translation>%1 figure deux fois. Gardez la bonne occurrence.</translation>
    </message>
    <message>
        <source>%1: demand_factor must be from 0.001 to 1000, and after_month from 0 to 120.</source>
        <translation>%1&#xa0;: demand_factor doit aller de 0.001 à 1000, et after_month de 0 à 120.</translation>
    </message>
    <message>
        <source>The range of %1 runs from %2 to %3, but low must not be above high, and neither beyond 1e12.</source>
        <translation>La plage de %1 va de %2 à %3, mais low ne doit pas dépasser high, et aucun des deux ne doit aller au-delà de 1e12.</translation>
    </message>
    <message>
        <source>The range of %1 is long-tailed (lognormal), so its low must be above 0.</source>
        <translation>La plage de %1 est à longue traîne (lognormal)&#xa0;: sa valeur low doit donc être supérieure à 0.</translation>
    </message>
    <message>
        <source>report.logo must be a PNG picture of at most 1 MB, in Base64.</source>
        <translation>report.logo doit être une image PNG d’au plus 1&#xa0;Mo, en Base64.</translation>
    </message>
    <message>
        <source>%1 is %2, which is outside its range of %3 to %4.</source>
        <translation>%1 vaut %2, ce qui sort de sa plage de %3 à %4.</translation>
    </message>
    <message>
        <source>Kind of work</source>
        <translation>Type de travail</translation>
    </message>
    <message>
        <source>Training loses work when a GPU fails. Inference only loses a replica for a while.</source>
        <translation>L’entraînement perd du travail quand un GPU tombe en panne. L’inférence ne perd qu’une réplique, pour un temps.</translation>
    </message>
    <message>
        <source>GPUs allocated today, averaged over time: what a bill counts, not how busy they were.</source>
        <translation>Les GPU alloués aujourd’hui, en moyenne dans le temps&#xa0;: ce que compte une facture, et non leur niveau d’activité.</translation>
    </message>
    <message>
        <source>Average demand ÷ peak demand.</source>
        <translation>Demande moyenne ÷ demande au pic.</translation>
    </message>
    <message>
        <source>Demand pattern</source>
        <translation>Profil de demande</translation>
    </message>
    <message>
        <source>How much of the time demand spends far from its average. At 100% it is all or nothing.</source>
        <translation>La part du temps que la demande passe loin de sa moyenne. À 100&#xa0;%, c’est tout ou rien.</translation>
    </message>
    <message>
        <source>Demand growth</source>
        <translation>Croissance de la demande</translation>
    </message>
    <message>
        <source>How GPUs, storage and egress grow. Negative if they shrink.</source>
        <translation>La croissance des GPU, du stockage et du trafic sortant. Négative s’ils diminuent.</translation>
    </message>
    <message>
        <source>How long one training run takes when nothing fails.</source>
        <translation>La durée d’une exécution d’entraînement en l’absence de panne.</translation>
    </message>
    <message>
        <source>Job size</source>
        <translation>Taille de tâche</translation>
    </message>
    <message>
        <source>GPUs that one job, or one replica, needs at once.</source>
        <translation>Les GPU dont une tâche, ou une réplique, a besoin en même temps.</translation>
    </message>
    <message>
        <source>Checkpoint every</source>
        <translation>Intervalle de reprise</translation>
    </message>
    <message>
        <source>A failure loses the work since the last checkpoint. 0 means no checkpoints.</source>
        <translation>Une panne fait perdre le travail depuis le dernier point de reprise. 0 signifie aucun point de reprise.</translation>
    </message>
    <message>
        <source>Checkpoint write time</source>
        <translation>Écriture d’un point de reprise</translation>
    </message>
    <message>
        <source>How long training pauses for each checkpoint.</source>
        <translation>La durée de la pause de l’entraînement à chaque point de reprise.</translation>
    </message>
    <message>
        <source>Best checkpoint interval</source>
        <translation>Intervalle de reprise optimal</translation>
    </message>
    <message>
        <source>Use the interval that loses least time on each option, by Daly’s formula.</source>
        <translation>Utiliser l’intervalle qui fait perdre le moins de temps sur chaque option, selon la formule de Daly.</translation>
    </message>
    <message>
        <source>Work that may wait</source>
        <translation>Travail différable</translation>
    </message>
    <message>
        <source>The share of work that may queue for a free GPU, so that you need not buy for the very peak.</source>
        <translation>La part du travail qui peut attendre un GPU libre, ce qui évite d’acheter pour le sommet du pic.</translation>
    </message>
    <message>
        <source>Data kept next to the GPUs.</source>
        <translation>Les données conservées près des GPU.</translation>
    </message>
    <message>
        <source>Data that leaves the provider’s network.</source>
        <translation>Les données qui quittent le réseau du fournisseur.</translation>
    </message>
    <message>
        <source>May be interrupted</source>
        <translation>Interruptible</translation>
    </message>
    <message>
        <source>If it may not, options that run it on spot capacity are excluded.</source>
        <translation>Dans le cas contraire, les options qui l’exécutent sur de la capacité spot sont exclues.</translation>
    </message>
    <message>
        <source>Latency limit</source>
        <translation>Limite de latence</translation>
    </message>
    <message>
        <source>The slowest round trip from the application to the GPUs that will do.</source>
        <translation>L’aller-retour le plus lent acceptable entre l’application et les GPU.</translation>
    </message>
    <message>
        <source>GPU memory needed</source>
        <translation>Mémoire GPU requise</translation>
    </message>
    <message>
        <source>The least memory that each GPU must have.</source>
        <translation>La mémoire minimale que chaque GPU doit avoir.</translation>
    </message>
    <message>
        <source>Compliance of this work</source>
        <translation>Conformité de ce travail</translation>
    </message>
    <message>
        <source>The isolation that this workload needs, if that is more than the rest do.</source>
        <translation>L’isolation qu’exige cette charge, si elle dépasse celle des autres.</translation>
    </message>
    <message>
        <source>Can be forecast</source>
        <translation>Prévisible</translation>
    </message>
    <message>
        <source>Demand is known at least four weeks ahead.</source>
        <translation>La demande est connue au moins quatre semaines à l’avance.</translation>
    </message>
    <message>
        <source>Checkpoint size</source>
        <translation>Taille d’un point de reprise</translation>
    </message>
    <message>
        <source>The size of one checkpoint, for its egress and its write time.</source>
        <translation>La taille d’un point de reprise, pour son trafic sortant et son temps d’écriture.</translation>
    </message>
    <message>
        <source>The share of checkpoints that are copied out of the provider’s network.</source>
        <translation>La part des points de reprise copiés hors du réseau du fournisseur.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>Reliability tier</source>
        <translation>Niveau de fiabilité</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie de&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This price is in %1, and the scenario in %2. Only US dollars can be converted.</source>
        <translation>Ce prix est en %1, et le scénario en %2. Seuls les dollars américains peuvent être convertis.</translation>
    </message>
    <message>
        <source>The catalog is in US dollars, and the scenario in %1. Set the exchange rate under General first.</source>
        <translation>Le catalogue est en dollars américains, et le scénario en %1. Définissez d’abord le taux de change sous Général.</translation>
    </message>
    <message>
        <source>The yardstick for the others</source>
        <translation>La référence pour les autres</translation>
    </message>
    <message>
        <source>Taken to be as fast as today’s GPUs</source>
        <translation>Supposé aussi rapide que les GPU actuels</translation>
    </message>
    <message>
        <source>Bare metal, at the low end of the guides’ 5–15%</source>
        <translation>Bare metal, au bas des 5 à 15&#xa0;% des guides</translation>
    </message>
    <message>
        <source>In your own facility</source>
        <translation>Sur votre propre site</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n month(s)</source>
        <translation>
            <numerusform>%1, %n mois</numerusform>
            <numerusform>%1, %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Devis</translation>
    </message>
    <message>
        <source>%1 The built-in prices are used.</source>
        <translation>%1 Les prix intégrés sont utilisés.</translation>
    </message>
    <message>
        <source>The database is from a newer Rackoner, and is left as it is.</source>
        <translation>La base de données provient d’une version plus récente de Rackoner, et est laissée telle quelle.</translation>
    </message>
    <message>
        <source>This database is not Rackoner’s, and is left as it is. Move it away to start a new one.</source>
        <translation>Cette base de données n’est pas celle de Rackoner, et est laissée telle quelle. Déplacez-la pour en créer une nouvelle.</translation>
    </message>
    <message>
        <source>The database is locked by another program. Try again in a moment.</source>
        <translation>La base de données est verrouillée par un autre programme. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The database is read-only.</source>
        <translation>La base de données est en lecture seule.</translation>
    </message>
    <message>
        <source>The database is damaged, and is left as it is. Move it away to start a new one.</source>
        <translation>La base de données est endommagée, et est laissée telle quelle. Déplacez-la pour en créer une nouvelle.</translation>
    </message>
    <message>
        <source>The database cannot grow, since the disk is full.</source>
        <translation>La base de données ne peut pas s’agrandir, car le disque est plein.</translation>
    </message>
    <message>
        <source>The database cannot be used: %1.</source>
        <translation>La base de données est inutilisable&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Ceci est un dossier, et non un fichier.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was saved, since the file cannot be written: %1.</source>
        <translation>Rien n’a été enregistré, car le fichier ne peut pas être écrit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” is no instance type. Write it like p5.48xlarge=8xH100, or with =0 if it has no GPUs.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type d’instance. Écrivez-le sous la forme p5.48xlarge=8xH100, ou avec =0 s’il n’a pas de GPU.</translation>
    </message>
    <message>
        <source>The key “%1” stands twice in one object. Keep the one that is right.</source>
        <translation>La clé «&#xa0;%1&#xa0;» figure deux fois dans un même objet. Gardez la bonne.</translation>
    </message>
    <message>
        <source>The JSON ends too early, at line %1, column %2. The file may have been cut off.</source>
        <translation>Le JSON s’arrête trop tôt, ligne %1, colonne %2. Le fichier a peut-être été tronqué.</translation>
    </message>
    <message>
        <source>The JSON is broken at line %1, column %2, near: %3</source>
        <translation>Le JSON est incorrect ligne %1, colonne %2, près de&#xa0;: %3</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>Le JSON compte plus de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>This is not text in UTF-8, or in UTF-16 with a byte order mark. Save it as UTF-8.</source>
        <translation>Ce n’est pas du texte en UTF-8, ni en UTF-16 avec indicateur d’ordre des octets. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>This revision is missing or damaged.</source>
        <translation>Cette révision est absente ou endommagée.</translation>
    </message>
    <message>
        <source>A part of Rackoner is missing, so please install it again: %1</source>
        <translation>Il manque un composant de Rackoner. Veuillez le réinstaller&#xa0;: %1</translation>
    </message>
    <message>
        <source>The PDF is larger than the limit of 50 MB.</source>
        <translation>Le PDF dépasse la limite de 50&#xa0;Mo.</translation>
    </message>
    <message>
        <source>The PDF is damaged, or protected by a password.</source>
        <translation>Le PDF est endommagé, ou protégé par un mot de passe.</translation>
    </message>
    <message>
        <source>Nothing was saved, since the file would be larger than the limit of 10 MB.</source>
        <translation>Rien n’a été enregistré, car le fichier dépasserait la limite de 10&#xa0;Mo.</translation>
    </message>
    <message>
        <source>This is not a scenario file: its key format must be &quot;%1&quot;.</source>
        <translation>Ce n’est pas un fichier de scénario&#xa0;: sa clé format doit valoir &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Its version is %1, but this Rackoner reads versions up to %2. Open it with a newer one.</source>
        <translation>Sa version est %1, mais ce Rackoner ne lit que les versions jusqu’à %2. Ouvrez-le avec un Rackoner plus récent.</translation>
    </message>
    <message>
        <source>The key version must be a whole number from 1 to %1, without quotes.</source>
        <translation>La clé version doit être un nombre entier de 1 à %1, sans guillemets.</translation>
    </message>
    <message numerus="yes">
        <source>%n more key(s) changed nothing.</source>
        <translation>
            <numerusform>%n autre clé n’a rien changé.</numerusform>
            <numerusform>%n autres clés n’ont rien changé.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is required, and must be a list in square brackets.</source>
        <translation>%1 est obligatoire, et doit être une liste entre crochets.</translation>
    </message>
    <message>
        <source>%1 must be an object in curly brackets.</source>
        <translation>%1 doit être un objet entre accolades.</translation>
    </message>
    <message>
        <source>A “sources” key is not shown, since it does not give each key an origin, and at most a source and a date.</source>
        <translation>Une clé «&#xa0;sources&#xa0;» n’est pas affichée, car elle ne donne pas à chaque clé une origine, et au plus une source et une date.</translation>
    </message>
    <message>
        <source>%1 is not a known key, and changes nothing. Did you mean %2?</source>
        <translation>%1 n’est pas une clé connue, et ne change rien. Vouliez-vous dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 10 MB.</source>
        <translation>Le fichier dépasse la limite de 10&#xa0;Mo.</translation>
    </message>
    <message>
        <source>Prices have moved both ways</source>
        <translation>Les prix ont varié dans les deux sens</translation>
    </message>
    <message>
        <source>30% off the on-demand price</source>
        <translation>30&#xa0;% de remise sur le prix à la demande</translation>
    </message>
    <message>
        <source>Our GPU plan</source>
        <translation>Notre plan GPU</translation>
    </message>
    <message>
        <source>Early experiments</source>
        <translation>Premières expérimentations</translation>
    </message>
    <message>
        <source>A startup passing $50,000 a month</source>
        <translation>Une start-up qui dépasse 50&#xa0;000&#xa0;$ par mois</translation>
    </message>
    <message>
        <source>Bursty consumer inference</source>
        <translation>Inférence grand public irrégulière</translation>
    </message>
    <message>
        <source>Low-latency fraud detection</source>
        <translation>Détection de fraude à faible latence</translation>
    </message>
    <message>
        <source>Regulated healthcare</source>
        <translation>Santé réglementée</translation>
    </message>
    <message>
        <source>A single tenant is required, and only one engineer can be hired. Managed bare metal is all that is left, and the verdict says what the requirement costs. HIPAA itself permits the cloud under a contract: move the compliance slider to see the difference.</source>
        <translation>Il faut être locataire unique, et un seul ingénieur peut être recruté. Il ne reste que le bare metal infogéré, et le verdict indique ce que coûte l’exigence. La loi HIPAA elle-même autorise le cloud sous contrat&#xa0;: déplacez le curseur de conformité pour voir la différence.</translation>
    </message>
    <message>
        <source>EU residency</source>
        <translation>Localisation dans l’UE</translation>
    </message>
    <message>
        <source>Defence, on own premises</source>
        <translation>Défense, dans vos locaux</translation>
    </message>
    <message>
        <source>64 GPUs, owned against managed, with a refresh</source>
        <translation>64 GPU, achat ou infogérance, avec renouvellement</translation>
    </message>
    <message>
        <source>512 GPUs at 85%, with a team and a facility</source>
        <translation>512 GPU à 85&#xa0;%, avec une équipe et un site</translation>
    </message>
    <message>
        <source>128 H100s leaving a hyperscaler</source>
        <translation>128 H100 quittant un hyperscaler</translation>
    </message>
    <message>
        <source>Training on metal, inference in the cloud</source>
        <translation>Entraînement sur bare metal, inférence dans le cloud</translation>
    </message>
    <message>
        <source>Pretraining across provider tiers</source>
        <translation>Pré-entraînement selon le niveau du fournisseur</translation>
    </message>
    <message>
        <source>Multimodal RL across provider tiers</source>
        <translation>RL multimodal selon le niveau du fournisseur</translation>
    </message>
    <message>
        <source>Inference endpoints across provider tiers</source>
        <translation>Services d’inférence selon le niveau du fournisseur</translation>
    </message>
    <message>
        <source>The template</source>
        <translation>Le modèle</translation>
    </message>
    <message>
        <source>There is no template “%1”. Did you mean “%2”?</source>
        <translation>Il n’existe pas de modèle «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is required, but missing.</source>
        <translation>%1 est obligatoire, mais manque.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be written like %3.</source>
        <translation>%1 ne peut pas valoir «&#xa0;%2&#xa0;». La valeur doit s’écrire sous la forme %3.</translation>
    </message>
    <message>
        <source>%1 must be a list in square brackets, with at most %2 entries.</source>
        <translation>%1 doit être une liste entre crochets, d’au plus %2 entrées.</translation>
    </message>
    <message>
        <source>The checklist has no item “%1”. Did you mean “%2”?</source>
        <translation>La liste de contrôle n’a pas d’élément «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>It must list as many time_shares as levels, and at most %1. The shares are above 0 and add up to 1. The levels rise to 1, and their mean is at least 0.01.</source>
        <translation>Il faut autant de time_shares que de levels, et au plus %1. Les parts sont supérieures à 0 et leur somme vaut 1. Les niveaux croissent jusqu’à 1, et leur moyenne est d’au moins 0.01.</translation>
    </message>
    <message>
        <source>Paid at the start</source>
        <translation>Payé au début</translation>
    </message>
    <message numerus="yes">
        <source>Paid after %n month(s)</source>
        <translation>
            <numerusform>Payé après %n mois</numerusform>
            <numerusform>Payé après %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Enregistrer le graphique</translation>
    </message>
    <message>
        <source>chart</source>
        <comment>a file name</comment>
        <translation>graphique</translation>
    </message>
    <message>
        <source>The chart could not be saved.</source>
        <translation>Le graphique n’a pas pu être enregistré.</translation>
    </message>
    <message>
        <source>This chart is out of date.</source>
        <translation>Ce graphique n’est pas à jour.</translation>
    </message>
    <message>
        <source>Try again once it has caught up with the scenario.</source>
        <translation>Réessayez lorsqu’il aura rattrapé le scénario.</translation>
    </message>
    <message>
        <source>Copy the Chart</source>
        <translation>Copier le graphique</translation>
    </message>
    <message>
        <source>Save the Chart as PNG…</source>
        <translation>Enregistrer le graphique en PNG…</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>Save the Chart as PDF…</source>
        <translation>Enregistrer le graphique en PDF…</translation>
    </message>
    <message>
        <source>%1 / useful h</source>
        <translation>%1 / h utile</translation>
    </message>
    <message>
        <source>You are here: %1</source>
        <translation>Vous êtes ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>Average: %1</source>
        <translation>Moyenne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Bought: %1</source>
        <translation>Acquis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Peak: %1</source>
        <translation>Pic&#xa0;: %1</translation>
    </message>
    <message>
        <source>Demand is at least</source>
        <translation>Demande d’au moins</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Acquis</translation>
    </message>
    <message>
        <source>For %1 of the time</source>
        <translation>Pendant %1 du temps</translation>
    </message>
    <message>
        <source>GPUs by share of the time. %1 buys no capacity</source>
        <translation>GPU par part du temps. %1 n’acquiert aucune capacité</translation>
    </message>
    <message>
        <source>Its own GPUs by share of the time, in month %1. It runs %2 of the work</source>
        <translation>Ses propres GPU par part du temps, au mois %1. Elle exécute %2 du travail</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>At %1 and %2</source>
        <translation>À %1 et %2</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Vous êtes ici</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s): %1</source>
        <translation>
            <numerusform>%n an&#xa0;: %1</numerusform>
            <numerusform>%n ans&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a number’s name and its value</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Your job: %1</source>
        <translation>Votre tâche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Actuellement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Best: every %1</source>
        <translation>Intervalle optimal&#xa0;: %1</translation>
    </message>
    <message>
        <source>A saving</source>
        <translation>Une économie</translation>
    </message>
    <message>
        <source>A loss</source>
        <translation>Une perte</translation>
    </message>
    <message numerus="yes">
        <source>P10, P50 and P90 after %n month(s)</source>
        <translation>
            <numerusform>P10, P50 et P90 après %n mois</numerusform>
            <numerusform>P10, P50 et P90 après %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>On average</source>
        <translation>En moyenne</translation>
    </message>
    <message>
        <source>Bad case (P90)</source>
        <translation>Cas défavorable (P90)</translation>
    </message>
    <message>
        <source>Today, on average</source>
        <translation>Existant, en moyenne</translation>
    </message>
    <message>
        <source>Today, bad case</source>
        <translation>Existant, cas défavorable</translation>
    </message>
    <message>
        <source>As sized: %1</source>
        <translation>Taille retenue&#xa0;: %1</translation>
    </message>
    <message>
        <source>Signing for %1</source>
        <translation>Signer pour %1</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>Croisement</translation>
    </message>
    <message>
        <source>Credits expire</source>
        <translation>Fin des crédits</translation>
    </message>
    <message>
        <source>Term ends</source>
        <translation>Échéance</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Optimum&#xa0;: %1</translation>
    </message>
    <message>
        <source>Signed in %1</source>
        <translation>Signature en %1</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Aucune donnée</translation>
    </message>
    <message>
        <source>From %1, %2</source>
        <comment>a day, and a time</comment>
        <translation>À partir du %1, %2</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Check against the catalog</source>
        <translation>Comparer au catalogue</translation>
    </message>
    <message>
        <source>Apply the ticked values</source>
        <translation>Appliquer les valeurs cochées</translation>
    </message>
    <message>
        <source>These values differ from the catalog’s. Nothing else is changed.</source>
        <translation>Ces valeurs diffèrent de celles du catalogue. Rien d’autre n’est modifié.</translation>
    </message>
    <message>
        <source>%1 · %2: from %3 to %4</source>
        <translation>%1 · %2&#xa0;: de %3 à %4</translation>
    </message>
    <message>
        <source>You typed this value yourself. The catalog’s: %1</source>
        <translation>Vous avez saisi cette valeur vous-même. Celle du catalogue&#xa0;: %1</translation>
    </message>
    <message>
        <source>Values from the catalog</source>
        <translation>Valeurs du catalogue</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Rien n’a changé.</translation>
    </message>
    <message>
        <source>There is nothing to check.</source>
        <translation>Il n’y a rien à vérifier.</translation>
    </message>
    <message>
        <source>Options with a row in the catalog: %1 of %2.</source>
        <translation>Options ayant une ligne au catalogue&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>The prices cannot be compared.</source>
        <translation>Les prix ne peuvent pas être comparés.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documents PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Rackoner scenarios (*.rackoner)</source>
        <translation>Scénarios Rackoner (*.rackoner)</translation>
    </message>
    <message>
        <source>Scenarios and board reports (*.rackoner *.pdf)</source>
        <translation>Scénarios et rapports au conseil (*.rackoner *.pdf)</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Run this on a login node. It lists every job of the last 90 days, with no user’s or job’s name.</source>
        <translation>Exécutez ceci sur un nœud de connexion. La commande liste toutes les tâches des 90 derniers jours, sans nom d’utilisateur ni de tâche.</translation>
    </message>
    <message>
        <source>Cloud bills</source>
        <translation>Factures cloud</translation>
    </message>
    <message>
        <source>Any table</source>
        <translation>Tout tableau</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Supervision</translation>
    </message>
    <message>
        <source>A Prometheus range query of DCGM_FI_DEV_GPU_UTIL, a Grafana CSV, or the log of this command. They show when GPUs were busy, which is less than when they were held.</source>
        <translation>Une requête de plage Prometheus sur DCGM_FI_DEV_GPU_UTIL, un CSV Grafana ou le journal de cette commande. Ils montrent quand les GPU étaient actifs, ce qui est moins que le temps où ils étaient alloués.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Such as H100</source>
        <translation>Par exemple H100</translation>
    </message>
    <message>
        <source>0 if it is no GPU</source>
        <translation>0 si ce n’est pas un GPU</translation>
    </message>
    <message>
        <source>As bills name it</source>
        <translation>Comme sur les factures</translation>
    </message>
    <message>
        <source>GPUs in one instance</source>
        <translation>GPU par instance</translation>
    </message>
    <message>
        <source>Name the instance type and its GPU.</source>
        <translation>Indiquez le type d’instance et son GPU.</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>Types d’instance</translation>
    </message>
    <message>
        <source>Add a type…</source>
        <translation>Ajouter un type…</translation>
    </message>
    <message>
        <source>A bill’s hours are multiplied by these. A type of your own comes before a built-in one of that name.</source>
        <translation>Les heures d’une facture sont multipliées par ces nombres. Un type à vous prime sur un type intégré du même nom.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Import prices</source>
        <translation>Importer des prix</translation>
    </message>
    <message>
        <source>Add to the catalog</source>
        <translation>Ajouter au catalogue</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Add the outliers too, marked as such</source>
        <translation>Ajouter aussi les prix aberrants, signalés comme tels</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Liste de contrôle</translation>
    </message>
    <message>
        <source>Note on “%1”</source>
        <translation>Note sur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Data and people</source>
        <translation>Données et équipe</translation>
    </message>
    <message>
        <source>All or training</source>
        <translation>Tout ou entraînement</translation>
    </message>
    <message>
        <source>The fabric estimate</source>
        <translation>L’estimation de l’interconnexion</translation>
    </message>
    <message>
        <source>The offer</source>
        <translation>L’offre</translation>
    </message>
    <message>
        <source>Price and term</source>
        <translation>Prix et durée</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Capacité</translation>
    </message>
    <message>
        <source>Owning</source>
        <translation>Achat</translation>
    </message>
    <message>
        <source>Running costs</source>
        <translation>Coûts d’exploitation</translation>
    </message>
    <message>
        <source>Moving there</source>
        <translation>Migration</translation>
    </message>
    <message>
        <source>Signing later, and syncing weights</source>
        <translation>Signature différée et synchronisation des poids</translation>
    </message>
    <message>
        <source>Migration plan: time</source>
        <translation>Plan de migration&#xa0;: délais</translation>
    </message>
    <message>
        <source>Migration plan: data</source>
        <translation>Plan de migration&#xa0;: données</translation>
    </message>
    <message>
        <source>Migration plan: people and tools</source>
        <translation>Plan de migration&#xa0;: personnel et outils</translation>
    </message>
    <message>
        <source>Compliance, region and hardware</source>
        <translation>Conformité, région et matériel</translation>
    </message>
    <message>
        <source>Fees and tiers</source>
        <translation>Frais et paliers</translation>
    </message>
    <message>
        <source>Reviews and overflow data</source>
        <translation>Révisions et données de débordement</translation>
    </message>
    <message>
        <source>Power and fabric</source>
        <translation>Énergie et interconnexion</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Fiabilité</translation>
    </message>
    <message>
        <source>For files and commands</source>
        <translation>Pour les fichiers et les commandes</translation>
    </message>
    <message>
        <source>The work</source>
        <translation>Le travail</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Points de reprise</translation>
    </message>
    <message>
        <source>What it requires</source>
        <translation>Ses exigences</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>Le scénario</translation>
    </message>
    <message>
        <source>Inflation and turnover</source>
        <translation>Inflation et rotation</translation>
    </message>
    <message>
        <source>As the vendor gave it, in the unit that it is quoted per, before any discount.</source>
        <translation>Tel que le fournisseur l’a donné, dans l’unité du devis, avant toute remise.</translation>
    </message>
    <message>
        <source>Board paper</source>
        <translation>Rapport au conseil</translation>
    </message>
    <message>
        <source>From the author</source>
        <translation>Note de l’auteur</translation>
    </message>
    <message>
        <source>The logo cannot be read as a picture: %1.</source>
        <translation>Le logo ne peut pas être lu comme une image&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The pages cannot be printed.</source>
        <translation>Impossible d’imprimer les pages.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed, since the report has only %n page(s).</source>
        <translation>
            <numerusform>Rien n’a été imprimé, car le rapport ne compte que %n page.</numerusform>
            <numerusform>Rien n’a été imprimé, car le rapport ne compte que %n pages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Cost stack</source>
        <translation>Structure des coûts</translation>
    </message>
    <message>
        <source>Size and checkpoints</source>
        <translation>Taille et points de reprise</translation>
    </message>
    <message>
        <source>Copy the Table</source>
        <translation>Copier le tableau</translation>
    </message>
    <message>
        <source>Their unit, if the list does not say.</source>
        <translation>Leur unité, si la liste ne l’indique pas.</translation>
    </message>
    <message>
        <source>The language of the output. Without it, English.</source>
        <translation>La langue de la sortie. À défaut, l’anglais.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>a cost of moving</comment>
        <translation>Néant</translation>
    </message>
    <message>
        <source>Unknown</source>
        <comment>how predictable demand is</comment>
        <translation>Inconnue</translation>
    </message>
    <message>
        <source>%1 has a migration plan and %2 has none, so the move to %2 may look cheaper than it is.</source>
        <translation>%1 a un plan de migration et %2 n’en a pas&#xa0;: la migration vers cette dernière option peut donc paraître moins chère qu’elle ne l’est.</translation>
    </message>
    <message>
        <source>No number has a range, so every future is the plan itself.</source>
        <translation>Aucun nombre n’a de plage&#xa0;: tous les futurs sont donc identiques au plan.</translation>
    </message>
    <message>
        <source>In a what-if: %1</source>
        <translation>Dans une variante&#xa0;: %1</translation>
    </message>
    <message>
        <source>A saving of %1 to %2</source>
        <translation>Économie de %1 à %2</translation>
    </message>
    <message>
        <source>Share of the futures</source>
        <translation>Part des futurs</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>A report in Japanese needs a Japanese font, such as Noto Sans CJK. Install one first.</source>
        <translation>Un rapport en japonais nécessite une police japonaise, comme Noto Sans CJK. Installez-en une d’abord.</translation>
    </message>
    <message>
        <source>This is a machine translation. The English report is the reference.</source>
        <translation>Ceci est une traduction automatique. Le rapport en anglais fait foi.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>A value that you typed cannot be used. Mend it, or press Escape in its box, and save again.</source>
        <translation>Une valeur que vous avez saisie est inutilisable. Corrigez-la, ou appuyez sur Échap dans son champ, puis enregistrez à nouveau.</translation>
    </message>
    <message>
        <source>Nearest change: with the formula’s curve at %1 utilization, %2 wins.</source>
        <translation>Changement le plus proche&#xa0;: avec la courbe de la formule à %1 d’utilisation, %2 l’emporte.</translation>
    </message>
    <message>
        <source>Suggested for your team</source>
        <translation>Suggéré pour votre équipe</translation>
    </message>
    <message>
        <source>Prices with no date got that of the file.</source>
        <translation>Les prix sans date ont reçu celle du fichier.</translation>
    </message>
    <message>
        <source>“%1” is no date. Write it like 2026-05-17.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Écrivez-la comme 2026-05-17.</translation>
    </message>
    <message>
        <source>Each does the same useful work, sized afresh. Lost hours that fit into idle capacity cost nothing more. Checkpointless training is offered only on AWS’s SageMaker HyperPod. Its overhead and memory, and TorchPass’s licence, are assumed.</source>
        <translation>Chacune fait le même travail utile, après redimensionnement. Les heures perdues qui tiennent dans la capacité inactive ne coûtent rien de plus. L’entraînement sans point de reprise n’est proposé que sur SageMaker HyperPod d’AWS. Son ralentissement et sa mémoire, ainsi que la licence de TorchPass, sont des hypothèses.</translation>
    </message>
    <message>
        <source>today has a space before or after “%1”. Remove it.</source>
        <translation>today contient une espace avant ou après «&#xa0;%1&#xa0;». Supprimez-la.</translation>
    </message>
    <message>
        <source>The GPUs are %1 of that.</source>
        <translation>Les GPU en représentent %1.</translation>
    </message>
    <message>
        <source>The price is a list price or an estimate, and not yet a quote.</source>
        <translation>Le prix est un prix public ou une estimation, et pas encore un devis.</translation>
    </message>
    <message>
        <source>That is a list price or an estimate.</source>
        <translation>Il s’agit d’un prix public ou d’une estimation.</translation>
    </message>
    <message>
        <source>What it counts on</source>
        <translation>Ce qu’elle suppose</translation>
    </message>
    <message>
        <source>Within the noise: no clear trend</source>
        <translation>Dans le bruit&#xa0;: pas de tendance nette</translation>
    </message>
    <message numerus="yes">
        <source>By its term, the hardware is %n month(s) old, which sets its resale value.</source>
        <translation>
            <numerusform>D’après sa durée, le matériel a %n mois, ce qui fixe sa valeur de revente.</numerusform>
            <numerusform>D’après sa durée, le matériel a %n mois, ce qui fixe sa valeur de revente.</numerusform>
        </translation>
    </message>
    <message>
        <source>The decision matrix also leans to bare metal, but would lease it.</source>
        <translation>La matrice de décision penche aussi pour le bare metal, mais en location.</translation>
    </message>
    <message>
        <source>%1 a node-hour</source>
        <translation>%1 par heure-nœud</translation>
    </message>
    <message>
        <source>%1 a node-month</source>
        <translation>%1 par mois-nœud</translation>
    </message>
    <message>
        <source>With %1 at work, a pool of %2 (%3) has a spare ready for %4 of failures.</source>
        <translation>Avec %1 en activité, une réserve de %2 (%3) offre un secours immédiat pour %4 des pannes.</translation>
    </message>
    <message>
        <source>On average, %1 failures are under repair at once.</source>
        <translation>Nombre moyen de pannes en réparation simultanée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The hardware wears by %1 a month</source>
        <translation>Usure du matériel&#xa0;: %1 par mois</translation>
    </message>
    <message>
        <source>If planning starts only today, the signature comes in %1, which costs %2 more.</source>
        <translation>Si la préparation ne commence qu’aujourd’hui, la signature a lieu en %1, ce qui coûte %2 de plus.</translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), compliance at “%1” costs %2 more than at “%3”.</source>
        <translation>
            <numerusform>Sur %n mois, la conformité «&#xa0;%1&#xa0;» coûte %2 de plus que «&#xa0;%3&#xa0;».</numerusform>
            <numerusform>Sur %n mois, la conformité «&#xa0;%1&#xa0;» coûte %2 de plus que «&#xa0;%3&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), compliance at “%1” costs %2 more than at “%3”, and %4 more than none.</source>
        <translation>
            <numerusform>Sur %n mois, la conformité «&#xa0;%1&#xa0;» coûte %2 de plus que «&#xa0;%3&#xa0;», et %4 de plus qu’aucune.</numerusform>
            <numerusform>Sur %n mois, la conformité «&#xa0;%1&#xa0;» coûte %2 de plus que «&#xa0;%3&#xa0;», et %4 de plus qu’aucune.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Staying put includes buying today’s GPUs again after %n month(s), for %1.</source>
        <translation>
            <numerusform>Le statu quo comprend le rachat des GPU actuels après %n mois, pour %1.</numerusform>
            <numerusform>Le statu quo comprend le rachat des GPU actuels après %n mois, pour %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under the stress “%1”, work would land on %2, which is excluded.</source>
        <translation>Sous le choc «&#xa0;%1&#xa0;», du travail irait sur %2, une option exclue.</translation>
    </message>
    <message>
        <source>Our %1s</source>
        <comment>a GPU model</comment>
        <translation>Nos %1</translation>
    </message>
    <message>
        <source>For a report: do not attach the inputs that it prints.</source>
        <translation>Pour un rapport&#xa0;: ne pas joindre les données qu’il imprime.</translation>
    </message>
    <message>
        <source>For a report: attach the whole scenario file, with pins and notes.</source>
        <translation>Pour un rapport&#xa0;: joindre tout le fichier du scénario, avec les variantes et les notes.</translation>
    </message>
    <message>
        <source>For a workbook: include your notes, and your reasons for ruling options out.</source>
        <translation>Pour un classeur&#xa0;: inclure vos notes et vos raisons d’écarter des options.</translation>
    </message>
    <message>
        <source>Write a PDF for a vendor or a landlord: what you need, with no prices.</source>
        <translation>Écrire un PDF pour un fournisseur ou un bailleur&#xa0;: vos besoins, sans aucun prix.</translation>
    </message>
    <message>
        <source>For outsiders: options to describe and prices to show, such as own,lease.price_per_gpu_hour.</source>
        <translation>Pour des tiers&#xa0;: options à décrire et prix à montrer, par exemple own,lease.price_per_gpu_hour.</translation>
    </message>
    <message>
        <source>The copy for outsiders is a PDF, so its name must end in .pdf.</source>
        <translation>La copie pour des tiers est un PDF&#xa0;: son nom doit se terminer par .pdf.</translation>
    </message>
    <message>
        <source>--show needs --for-outsiders.</source>
        <translation>--show nécessite --for-outsiders.</translation>
    </message>
    <message>
        <source>--attach-whole and --no-attachment contradict each other.</source>
        <translation>--attach-whole et --no-attachment se contredisent.</translation>
    </message>
    <message>
        <source>--%1 is for another kind of export, and changes nothing here.</source>
        <translation>--%1 concerne un autre type d’export et ne change rien ici.</translation>
    </message>
    <message>
        <source>“%1” is no price of that option. Its prices are: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un prix de cette option. Ses prix sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The file to write, whose suffix says what. An earlier export is replaced.</source>
        <translation>Le fichier à écrire, dont l’extension indique le type. Un export antérieur est remplacé.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 a été écrit.</translation>
    </message>
    <message>
        <source>Whoever gets this file also gets:</source>
        <translation>Quiconque reçoit ce fichier reçoit aussi&#xa0;:</translation>
    </message>
    <message>
        <source>The scenario that takes the demand. It changes only if --output names it too.</source>
        <translation>Le scénario qui reçoit la demande. Il ne change que si --output le désigne aussi.</translation>
    </message>
    <message>
        <source>The file to write. A scenario that is there is first kept in the library.</source>
        <translation>Le fichier à écrire. Un scénario qui s’y trouve est d’abord conservé dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Also replace an input, or a file that is neither a scenario nor such an export.</source>
        <translation>Remplacer aussi un fichier d’entrée, ou un fichier qui n’est ni un scénario ni un tel export.</translation>
    </message>
    <message>
        <source>This is one of the command’s inputs, and is left as it is. Choose another name, or add --force.</source>
        <translation>C’est un fichier d’entrée de la commande, et il reste tel quel. Choisissez un autre nom ou ajoutez --force.</translation>
    </message>
    <message>
        <source>This file is left as it is: it is no earlier output of this kind, or another program has changed it. Choose another name, or add --force.</source>
        <translation>Ce fichier reste tel quel&#xa0;: ce n’est pas une sortie antérieure de ce type, ou un autre programme l’a modifié. Choisissez un autre nom ou ajoutez --force.</translation>
    </message>
    <message>
        <source>The scenario that was here is kept in the library. To get it back, open the window and choose File, Library.</source>
        <translation>Le scénario qui s’y trouvait est conservé dans la bibliothèque. Pour le récupérer, ouvrez la fenêtre et choisissez Fichier, Bibliothèque.</translation>
    </message>
    <message>
        <source>The library cannot be used, so the scenario that was here is kept as %1.</source>
        <translation>La bibliothèque est inutilisable&#xa0;: le scénario qui s’y trouvait est conservé sous le nom %1.</translation>
    </message>
    <message>
        <source>The measured demand of %1</source>
        <translation>La demande mesurée de %1</translation>
    </message>
    <message>
        <source>GPUs in use by share of the time, from the busiest hour to the quietest. Source: %1</source>
        <translation>GPU utilisés par part du temps, de l’heure la plus chargée à la plus calme. Source&#xa0;: %1</translation>
    </message>
    <message>
        <source>What we need</source>
        <translation>Nos besoins</translation>
    </message>
    <message>
        <source>Our work takes %1 on average and %2 at peak.</source>
        <translation>Notre travail demande %1 en moyenne et %2 en pointe.</translation>
    </message>
    <message>
        <source>The GPUs that these figures count are of the model %1.</source>
        <translation>Ces chiffres comptent des GPU du modèle %1.</translation>
    </message>
    <message>
        <source>All work</source>
        <translation>Tout le travail</translation>
    </message>
    <message>
        <source>Planned from</source>
        <translation>Prévu à partir de</translation>
    </message>
    <message>
        <source>Planned for</source>
        <translation>Prévu pour</translation>
    </message>
    <message>
        <source>GPUs at peak</source>
        <translation>GPU en pointe</translation>
    </message>
    <message>
        <source>First order</source>
        <translation>Première commande</translation>
    </message>
    <message>
        <source>Power for the servers</source>
        <translation>Puissance des serveurs</translation>
    </message>
    <message>
        <source>Power with cooling</source>
        <translation>Puissance avec refroidissement</translation>
    </message>
    <message>
        <source>Our GPU requirements</source>
        <translation>Nos besoins en GPU</translation>
    </message>
    <message>
        <source>For suppliers</source>
        <translation>Pour les fournisseurs</translation>
    </message>
    <message>
        <source>These are planning figures, and neither an order nor an offer.</source>
        <translation>Ce sont des chiffres prévisionnels, ni une commande ni une offre.</translation>
    </message>
    <message>
        <source>What we are considering</source>
        <translation>Ce que nous envisageons</translation>
    </message>
    <message>
        <source>The note about the scenario: “%1”</source>
        <translation>La note sur le scénario&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Every input and range, with all prices and quotes</source>
        <translation>Toutes les données et plages, avec tous les prix et devis</translation>
    </message>
    <message>
        <source>The scenario’s own title: “%1”</source>
        <translation>Le titre propre du scénario&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Pinned what-ifs, with all their inputs: %1</source>
        <translation>Variantes épinglées, avec toutes leurs données&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your own stresses: %1</source>
        <translation>Vos propres chocs&#xa0;: %1</translation>
    </message>
    <message>
        <source>The checklist, with its notes</source>
        <translation>La liste de contrôle, avec ses notes</translation>
    </message>
    <message>
        <source>Values that were entered earlier and do not count now</source>
        <translation>Des valeurs saisies auparavant, qui ne comptent plus</translation>
    </message>
    <message>
        <source>Keys that Rackoner does not use: %1</source>
        <translation>Clés que Rackoner n’utilise pas&#xa0;: %1</translation>
    </message>
    <message>
        <source>The reason is left out</source>
        <translation>La raison est omise</translation>
    </message>
    <message>
        <source>Your reasons for ruling out %1</source>
        <translation>Vos raisons d’écarter %1</translation>
    </message>
    <message>
        <source>Notes on where values came from: %1</source>
        <translation>Notes sur l’origine des valeurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is left as it is, since its scenario can be kept neither in the library nor beside it: %1.</source>
        <translation>Il reste tel quel, car son scénario ne peut être conservé ni dans la bibliothèque ni à côté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was saved, since the temporary folder is full, or a limit on the size of files has been reached.</source>
        <translation>Rien n’a été enregistré, car le dossier temporaire est plein ou une limite de taille des fichiers est atteinte.</translation>
    </message>
    <message numerus="yes">
        <source>%n more change(s) would apply to an option or a workload that is not here.</source>
        <translation>
            <numerusform>%n autre changement viserait une option ou une charge absente ici.</numerusform>
            <numerusform>%n autres changements viseraient une option ou une charge absente ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sends its peaks to %2, which takes an on-demand or spot option. Change that overflow first.</source>
        <translation>%1 envoie ses pointes vers %2, ce qui exige une option à la demande ou spot. Modifiez d’abord ce débordement.</translation>
    </message>
    <message>
        <source>“%1” would mean %2. Write %3 or %4.</source>
        <translation>«&#xa0;%1&#xa0;» signifierait %2. Écrivez %3 ou %4.</translation>
    </message>
    <message>
        <source>If you do mean %1, write it with the percent sign.</source>
        <translation>Si vous voulez bien dire %1, écrivez-le avec le signe pour cent.</translation>
    </message>
    <message>
        <source>Nothing was saved, since this is a folder or a device, and not a file.</source>
        <translation>Rien n’a été enregistré, car il s’agit d’un dossier ou d’un périphérique, et non d’un fichier.</translation>
    </message>
    <message>
        <source>%1 is not a known key. It looks like %2, which would then be %3.</source>
        <translation>%1 n’est pas une clé connue. Elle ressemble à %2, qui vaudrait alors %3.</translation>
    </message>
    <message>
        <source>%1 is not a known key. It looks like %2.</source>
        <translation>%1 n’est pas une clé connue. Elle ressemble à %2.</translation>
    </message>
    <message>
        <source>This PDF has no scenario attached. A report has one only if it includes the assumptions, and printing it to a new PDF removes it.</source>
        <translation>Aucun scénario n’est joint à ce PDF. Un rapport n’en a un que s’il inclut les hypothèses, et l’imprimer dans un nouveau PDF le supprime.</translation>
    </message>
    <message>
        <source>%1 is %2, which means %3. If you mean %4, write %5.</source>
        <translation>%1 vaut %2, soit %3. Si vous voulez dire %4, écrivez %5.</translation>
    </message>
    <message>
        <source>Correct the spelling. To keep such a key as a note of your own, put _ in front of it.</source>
        <translation>Corrigez l’orthographe. Pour garder une telle clé comme note personnelle, faites-la précéder de _.</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>Replacing it loses what it holds.</source>
        <translation>Le remplacer fait perdre son contenu.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Covered by what is paid for</source>
        <translation>Couvert par ce qui est déjà payé</translation>
    </message>
    <message>
        <source>Exponent for whole jobs</source>
        <translation>Exposant des tâches entières</translation>
    </message>
    <message>
        <source>Fitted to replays of real clusters’ jobs</source>
        <translation>Ajusté sur le rejeu des tâches de clusters réels</translation>
    </message>
    <message>
        <source>Sent out as whole jobs</source>
        <translation>Envoyé ailleurs en tâches entières</translation>
    </message>
    <message>
        <source>A job that starts elsewhere stays there when a GPU comes free</source>
        <translation>Une tâche lancée ailleurs y reste quand un GPU se libère</translation>
    </message>
    <message>
        <source>Enough GPUs for a job</source>
        <translation>Assez de GPU pour une tâche</translation>
    </message>
    <message>
        <source>Idle hours, against the work’s</source>
        <translation>Heures inactives, rapportées à celles du travail</translation>
    </message>
    <message>
        <source>Share of the data that is stored there</source>
        <translation>Part des données stockée sur cette option</translation>
    </message>
    <message>
        <source>Share that has moved</source>
        <translation>Part migrée</translation>
    </message>
    <message>
        <source>Speed against today, with spares</source>
        <translation>Vitesse par rapport à l’existant, réserve comprise</translation>
    </message>
    <message>
        <source>A goodput up to 2% below today’s buys no extra node</source>
        <translation>Un rendement utile inférieur d’au plus 2 % à l’actuel n’ajoute aucun nœud</translation>
    </message>
    <message>
        <source>Work that fits</source>
        <translation>Travail qui tient</translation>
    </message>
    <message>
        <source>The part of the area under the demand curve that lies below the capacity</source>
        <translation>La partie de l’aire sous la courbe de demande qui se situe sous la capacité</translation>
    </message>
    <message>
        <source>Average demand there</source>
        <translation>Demande moyenne sur cette option</translation>
    </message>
    <message>
        <source>Peak there</source>
        <translation>Pic sur cette option</translation>
    </message>
    <message>
        <source>GPUs needed at once</source>
        <translation>GPU nécessaires simultanément</translation>
    </message>
    <message>
        <source>Hardware, kept past its service life</source>
        <translation>Matériel conservé au-delà de sa durée de vie</translation>
    </message>
    <message>
        <source>Rent owed after the horizon</source>
        <translation>Loyer dû après l’horizon</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Sur %1</translation>
    </message>
    <message>
        <source>Already paid at this site</source>
        <translation>Déjà payé sur ce site</translation>
    </message>
    <message>
        <source>Monthly discount rate</source>
        <translation>Taux d’actualisation mensuel</translation>
    </message>
    <message>
        <source>Discount factor at the end of its life</source>
        <translation>Facteur d’actualisation en fin de vie</translation>
    </message>
    <message>
        <source>Months of its life, discounted</source>
        <translation>Mois de sa durée de vie, actualisés</translation>
    </message>
    <message>
        <source>A month of the hardware, at its price</source>
        <translation>Un mois de matériel, à son prix</translation>
    </message>
    <message>
        <source>Today’s GPU-hours, less what failures waste, are the useful work. Each option is charged for the hours that it needs for that work, given its speed and its reliability. Dedicated capacity comes in whole nodes, and is sized for the peak, or at its cheapest size where an overflow takes the peaks. A training job runs whole at one site, and every site in use pays its own fees. What is already paid for keeps running work until it ends, unless leaving it is cheaper or a requirement forces that.</source>
        <translation>Les heures-GPU actuelles, moins ce que les pannes font perdre, constituent le travail utile. Chaque option se voit imputer les heures dont elle a besoin pour ce travail, compte tenu de sa vitesse et de sa fiabilité. La capacité dédiée s’acquiert par nœuds entiers&#xa0;; elle est dimensionnée pour le pic, ou à sa taille la moins chère lorsqu’un débordement absorbe les pics. Une tâche d’entraînement s’exécute en entier sur un seul site, et chaque site utilisé paie ses propres frais. Ce qui est déjà payé continue de servir jusqu’à son terme, sauf si le quitter coûte moins cher ou qu’une exigence l’impose.</translation>
    </message>
    <message>
        <source>%1, during the overlap</source>
        <translation>%1, pendant le chevauchement</translation>
    </message>
    <message>
        <source>%1, until cutover</source>
        <translation>%1, jusqu’à la bascule</translation>
    </message>
    <message>
        <source>The parts’ own peaks add up to %1, but together they never passed %2. A scenario uses that joint peak only where all parts run together and keep their measured curves. Elsewhere it takes them to peak together.</source>
        <translation>La somme des pics propres aux parties vaut %1, mais ensemble elles n’ont jamais dépassé %2. Un scénario n’utilise ce pic commun que là où toutes les parties s’exécutent ensemble et gardent leur courbe mesurée. Ailleurs, il suppose qu’elles atteignent leur pic ensemble.</translation>
    </message>
    <message>
        <source>How long today’s platform is still paid for the work that has moved.</source>
        <translation>La durée pendant laquelle la plateforme actuelle reste payée pour le travail migré.</translation>
    </message>
    <message>
        <source>Who makes the offer. Options with the same provider and region share one site, and pay its fees once.</source>
        <translation>L’auteur de l’offre. Les options de même fournisseur et de même région partagent un site, et n’en paient les frais qu’une fois.</translation>
    </message>
    <message>
        <source>While most of the work runs here: the least share of its data that each other site in use stores too.</source>
        <translation>Tant que l’essentiel du travail s’exécute ici : la part minimale de ses données que chaque autre site utilisé stocke aussi.</translation>
    </message>
    <message>
        <source>It must list as many time_shares as steps, and at most %1. The shares are above 0 and add up to 1. The steps lie between 0 and 1, and are not all 0.</source>
        <translation>Il faut autant de time_shares que de steps, et au plus %1. Les parts sont supérieures à 0 et leur somme vaut 1. Les paliers sont compris entre 0 et 1, et ne sont pas tous nuls.</translation>
    </message>
    <message>
        <source>It would send work to %1, which you have ruled out.</source>
        <translation>Elle enverrait du travail vers %1, une option que vous avez écartée.</translation>
    </message>
    <message>
        <source>It counts on %1 always having room, although its availability is only %2.</source>
        <translation>Elle suppose que %1 a toujours de la place, alors que sa disponibilité n’est que de %2.</translation>
    </message>
    <message numerus="yes">
        <source>It orders nothing more for the last %n month(s), since paying by the hour is cheaper then.</source>
        <translation>
            <numerusform>Rien n’est plus commandé pour le dernier %n mois, car payer à l’heure revient alors moins cher.</numerusform>
            <numerusform>Rien n’est plus commandé pour les %n derniers mois, car payer à l’heure revient alors moins cher.</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan leaves %1 early, and still pays the remaining rent.</source>
        <translation>Le plan quitte %1 avant son terme, et paie tout de même le loyer restant.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a name, and the option that it is of</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the largest of (%1)</source>
        <translation>le plus grand de (%1)</translation>
    </message>
    <message>
        <source>the smallest of (%1)</source>
        <translation>le plus petit de (%1)</translation>
    </message>
    <message>
        <source>%1 has ended, and is now up for renewal. If you have renewed it, enter its new end.</source>
        <translation>%1 a pris fin et doit être renouvelé. Si c’est déjà fait, saisissez sa nouvelle échéance.</translation>
    </message>
    <message>
        <source>%1 has ended, and is no longer in use.</source>
        <translation>%1 a pris fin et n’est plus utilisé.</translation>
    </message>
    <message>
        <source>It has ended</source>
        <translation>A pris fin</translation>
    </message>
    <message>
        <source>All work would be over by then. Add the work that comes next first.</source>
        <translation>Tout le travail serait alors terminé. Ajoutez d’abord le travail qui suit.</translation>
    </message>
    <message>
        <source>Its work is over</source>
        <translation>Son travail est terminé</translation>
    </message>
    <message numerus="yes">
        <source>The first month can move forward by at most %n month(s) at a time.</source>
        <translation>
            <numerusform>Le premier mois ne peut avancer que de %n mois à la fois.</numerusform>
            <numerusform>Le premier mois ne peut avancer que de %n mois à la fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is over, and has been removed.</source>
        <translation>%1 est terminé et a été supprimé.</translation>
    </message>
    <message>
        <source>Fee for leaving %1</source>
        <translation>Frais de sortie de %1</translation>
    </message>
    <message>
        <source>%1 would not start within the horizon, so there is nothing to sign yet.</source>
        <translation>%1 ne commencerait pas avant l’horizon : il n’y a encore rien à signer.</translation>
    </message>
    <message>
        <source>Signed: %1 (%2)</source>
        <translation>Signé : %1 (%2)</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Campagnes</translation>
    </message>
    <message>
        <source>Our A100s</source>
        <translation>Nos A100</translation>
    </message>
    <message>
        <source>Quote A</source>
        <translation>Devis A</translation>
    </message>
    <message>
        <source>Quote B</source>
        <translation>Devis B</translation>
    </message>
    <message>
        <source>Quote C</source>
        <translation>Devis C</translation>
    </message>
    <message>
        <source>Savings plan</source>
        <translation>Plan d’économies</translation>
    </message>
    <message>
        <source>That of another GPU model</source>
        <translation>Valeur d’un autre modèle de GPU</translation>
    </message>
    <message>
        <source>That of another provider</source>
        <translation>Valeur d’un autre fournisseur</translation>
    </message>
    <message>
        <source>From the catalog’s figure for this GPU model</source>
        <translation>D’après la valeur du catalogue pour ce modèle de GPU</translation>
    </message>
    <message>
        <source>Training a model</source>
        <translation>Entraîner un modèle</translation>
    </message>
    <message>
        <source>Serving a language model</source>
        <translation>Servir un modèle de langage</translation>
    </message>
    <message>
        <source>Making images</source>
        <translation>Générer des images</translation>
    </message>
    <message>
        <source>There are no published results for this kind of work on these GPU models. Enter your own benchmark.</source>
        <translation>Aucun résultat n’est publié pour ce type de travail sur ces modèles de GPU. Saisissez votre propre mesure.</translation>
    </message>
    <message>
        <source>Ratios of MLPerf results, which are tuned best cases</source>
        <translation>Rapports de résultats MLPerf, qui sont des cas optimisés</translation>
    </message>
    <message>
        <source>Share delivered</source>
        <translation>Part livrée</translation>
    </message>
    <message>
        <source>Nodes needed without campaigns</source>
        <translation>Nœuds nécessaires hors campagnes</translation>
    </message>
    <message>
        <source>Nodes in use today</source>
        <translation>Nœuds utilisés aujourd’hui</translation>
    </message>
    <message>
        <source>As many as staying put needs</source>
        <translation>Autant qu’en demande le statu quo</translation>
    </message>
    <message>
        <source>Speed of %1 on this GPU model</source>
        <translation>Vitesse de %1 sur ce modèle de GPU</translation>
    </message>
    <message>
        <source>As it was entered</source>
        <translation>Tel que saisi</translation>
    </message>
    <message>
        <source>Demand against the average</source>
        <translation>Demande par rapport à la moyenne</translation>
    </message>
    <message>
        <source>Part of the month in which it runs</source>
        <translation>Part du mois où elle s’exécute</translation>
    </message>
    <message>
        <source>Useful GPU-hours of %1, discounted like money</source>
        <translation>Heures-GPU utiles de %1, actualisées comme de l’argent</translation>
    </message>
    <message>
        <source>Extra costs</source>
        <translation>Coûts supplémentaires</translation>
    </message>
    <message>
        <source>Extra costs, paid once</source>
        <translation>Coûts supplémentaires, une fois</translation>
    </message>
    <message>
        <source>Extra costs, each month</source>
        <translation>Coûts supplémentaires, chaque mois</translation>
    </message>
    <message>
        <source>Extra share of rent and fees</source>
        <translation>Supplément sur loyer et frais</translation>
    </message>
    <message>
        <source>Extra share of use</source>
        <translation>Supplément sur l’usage</translation>
    </message>
    <message>
        <source>Fee for leaving a contract</source>
        <translation>Frais de sortie d’un contrat</translation>
    </message>
    <message>
        <source>Fee for leaving, left at the horizon</source>
        <translation>Frais de sortie restant à l’horizon</translation>
    </message>
    <message>
        <source>Months at full size</source>
        <translation>Mois à pleine taille</translation>
    </message>
    <message>
        <source>Each month counts by the share that is delivered</source>
        <translation>Chaque mois compte pour la part livrée</translation>
    </message>
    <message>
        <source>GPU-hours delivered</source>
        <translation>Heures-GPU livrées</translation>
    </message>
    <message>
        <source>Cost over the whole term</source>
        <translation>Coût sur toute la durée</translation>
    </message>
    <message>
        <source>Effective price of %1</source>
        <translation>Prix effectif de %1</translation>
    </message>
    <message>
        <source>Present cost of %1 under %2</source>
        <translation>Coût actualisé de %1 avec %2</translation>
    </message>
    <message>
        <source>Use by %1, discounted like money</source>
        <translation>Usage par %1, actualisé comme de l’argent</translation>
    </message>
    <message>
        <source>Use by all work</source>
        <translation>Usage par tout le travail</translation>
    </message>
    <message>
        <source>GPUs and fees of %1</source>
        <translation>GPU et frais de %1</translation>
    </message>
    <message>
        <source>Storage on %1</source>
        <translation>Stockage chez %1</translation>
    </message>
    <message>
        <source>Egress from %1</source>
        <translation>Trafic sortant de %1</translation>
    </message>
    <message>
        <source>Credits of %1</source>
        <translation>Crédits de %1</translation>
    </message>
    <message>
        <source>For all work</source>
        <translation>Pour tout le travail</translation>
    </message>
    <message>
        <source>Bill for use, with support</source>
        <translation>Facture d’usage, support compris</translation>
    </message>
    <message>
        <source>Rent and fees, with support</source>
        <translation>Loyer et frais, support compris</translation>
    </message>
    <message>
        <source>Months billed, at the full rent</source>
        <translation>Mois facturés, au loyer plein</translation>
    </message>
    <message>
        <source>Each month counts by its share in the ramp and the price steps</source>
        <translation>Chaque mois compte pour sa part dans la montée en charge et les paliers de prix</translation>
    </message>
    <message>
        <source>This counts only on an option that is in use today.</source>
        <translation>Cela ne compte que pour une option utilisée aujourd’hui.</translation>
    </message>
    <message>
        <source>Without a number of GPUs, today’s size is taken to be what the work needs.</source>
        <translation>Sans nombre de GPU, la taille actuelle est supposée égale au besoin.</translation>
    </message>
    <message>
        <source>Paid under the contract · %1</source>
        <translation>Payé au titre du contrat · %1</translation>
    </message>
    <message>
        <source>Cost of leaving · %1</source>
        <translation>Coût de sortie · %1</translation>
    </message>
    <message>
        <source>Billed for the first month</source>
        <translation>Facturé pour le premier mois</translation>
    </message>
    <message>
        <source>We use %1 on average, on %2.</source>
        <translation>Nous utilisons %1 en moyenne, sur %2.</translation>
    </message>
    <message>
        <source>The first month’s bills come to %1. With staff and what was paid earlier, a usual month costs %2.</source>
        <translation>Les factures du premier mois s’élèvent à %1. Avec le personnel et ce qui a déjà été payé, un mois ordinaire coûte %2.</translation>
    </message>
    <message>
        <source>At least one month must have some demand.</source>
        <translation>Au moins un mois doit avoir une demande.</translation>
    </message>
    <message>
        <source>The GPU-hours used in a month, at the price paid. It scales all work but campaigns.</source>
        <translation>Les heures-GPU d’un mois, au prix payé. Cela met à l’échelle tout le travail sauf les campagnes.</translation>
    </message>
    <message>
        <source>Spend cannot be set while all work is campaigns, since it leaves those out.</source>
        <translation>La dépense ne peut pas être réglée tant qu’il n’y a que des campagnes, car elle les exclut.</translation>
    </message>
    <message>
        <source>First month</source>
        <translation>Premier mois</translation>
    </message>
    <message>
        <source>The calendar month in which the plan starts, such as 2027-03.</source>
        <translation>Le mois où le plan commence, par exemple 2027-03.</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Le mois prochain</translation>
    </message>
    <message>
        <source>The options that the work runs on now.</source>
        <translation>Les options sur lesquelles le travail s’exécute actuellement.</translation>
    </message>
    <message>
        <source>Invoice total</source>
        <translation>Total des factures</translation>
    </message>
    <message>
        <source>What your providers really bill in a month. It is only compared with the bill that Rackoner works out.</source>
        <translation>Ce que vos fournisseurs facturent réellement en un mois. Ce montant est seulement comparé à la facture calculée par Rackoner.</translation>
    </message>
    <message>
        <source>Not entered</source>
        <translation>Non saisi</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Une fois</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>Chaque mois</translation>
    </message>
    <message>
        <source>Share of the bill</source>
        <translation>Part de la facture</translation>
    </message>
    <message>
        <source>It can have at most %1 entries.</source>
        <translation>Il peut y avoir au plus %1 entrées.</translation>
    </message>
    <message>
        <source>Months count from 0, and must be whole numbers up to %1.</source>
        <translation>Les mois se comptent à partir de 0 et doivent être des entiers jusqu’à %1.</translation>
    </message>
    <message>
        <source>Each step must come later than the one before.</source>
        <translation>Chaque palier doit venir après le précédent.</translation>
    </message>
    <message>
        <source>Each share must be from 0 to %1, which is %2%.</source>
        <translation>Chaque part doit être comprise entre 0 et %1, soit %2 %.</translation>
    </message>
    <message>
        <source>A ramp cannot fall. Each share is all that has been delivered by then.</source>
        <translation>Une montée en charge ne peut pas baisser. Chaque part est le total livré à cette date.</translation>
    </message>
    <message>
        <source>A ramp must end with the whole order, at 100%.</source>
        <translation>Une montée en charge doit finir par la commande entière, à 100 %.</translation>
    </message>
    <message>
        <source>A period needs a length, from %1 to %2 weeks.</source>
        <translation>Une période doit avoir une durée, de %1 à %2 semaines.</translation>
    </message>
    <message>
        <source>Each period must start after the one before has ended.</source>
        <translation>Chaque période doit commencer après la fin de la précédente.</translation>
    </message>
    <message>
        <source>Each month must be from 0 to %1 times the average.</source>
        <translation>Chaque mois doit valoir de 0 à %1 fois la moyenne.</translation>
    </message>
    <message>
        <source>Each speed needs the name of a GPU model.</source>
        <translation>Chaque vitesse doit porter le nom d’un modèle de GPU.</translation>
    </message>
    <message>
        <source>It names %1 twice.</source>
        <translation>%1 est nommé deux fois.</translation>
    </message>
    <message>
        <source>The speed on %1 must be from %2 to %3, or 0 if the work cannot run there.</source>
        <translation>La vitesse sur %1 doit être comprise entre %2 et %3, ou valoir 0 si le travail ne peut pas s’y exécuter.</translation>
    </message>
    <message>
        <source>Each extra cost needs a name.</source>
        <translation>Chaque coût supplémentaire doit avoir un nom.</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>« %1 » doit être un nombre de %2 à %3.</translation>
    </message>
    <message>
        <source>It must be written like this, with whole months: %1</source>
        <translation>Il faut l’écrire ainsi, en mois entiers : %1</translation>
    </message>
    <message>
        <source>Write each step as its months and its share with a colon between, and put semicolons between steps.</source>
        <translation>Écrivez chaque palier avec ses mois et sa part séparés par deux-points, et séparez les paliers par des points-virgules.</translation>
    </message>
    <message>
        <source>Write each period as the months until it starts and its weeks, with a colon between: 3: 6; 9: 6.</source>
        <translation>Écrivez chaque période avec les mois avant son début et ses semaines, séparés par deux-points : 3: 6; 9: 6.</translation>
    </message>
    <message>
        <source>A month is empty. Write 0 if it has no demand.</source>
        <translation>Un mois est vide. Écrivez 0 s’il n’a pas de demande.</translation>
    </message>
    <message>
        <source>Write each GPU model and its speed with a colon between: B200: 2.2; A100: 0.5.</source>
        <translation>Écrivez chaque modèle de GPU et sa vitesse séparés par deux-points : B200: 2,2; A100: 0,5.</translation>
    </message>
    <message>
        <source>Write extra costs like this, where the 3 is a month: %1</source>
        <translation>Écrivez les coûts supplémentaires ainsi, où 3 est un mois : %1</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>Modèle de GPU</translation>
    </message>
    <message>
        <source>A known model brings its memory, power and speed, unless you have typed those.</source>
        <translation>Un modèle connu apporte sa mémoire, sa puissance et sa vitesse, sauf si vous les avez saisies.</translation>
    </message>
    <message>
        <source>Number of GPUs</source>
        <translation>Nombre de GPU</translation>
    </message>
    <message>
        <source>As quoted or in use, in whole nodes. Leave it empty, and Rackoner finds the best size.</source>
        <translation>Selon le devis ou l’usage, en nœuds entiers. Laissez vide pour que Rackoner trouve la meilleure taille.</translation>
    </message>
    <message>
        <source>Smallest order</source>
        <translation>Commande minimale</translation>
    </message>
    <message>
        <source>The fewest GPUs that the vendor sells in one order.</source>
        <translation>Le plus petit nombre de GPU que le vendeur accepte en une commande.</translation>
    </message>
    <message>
        <source>One node</source>
        <translation>Un nœud</translation>
    </message>
    <message>
        <source>Is renewed</source>
        <translation>Renouvelé</translation>
    </message>
    <message>
        <source>It is ordered again when its term ends. Switch this off for a block that is bought once.</source>
        <translation>Commandé à nouveau à la fin de sa durée. Désactivez pour un bloc acheté une seule fois.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Montée en charge</translation>
    </message>
    <message>
        <source>The share of the first order that has been delivered, and is billed, as the term goes on.</source>
        <translation>La part de la première commande qui est livrée et facturée au fil du contrat.</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Tout en une fois</translation>
    </message>
    <message>
        <source>Price steps</source>
        <translation>Paliers de prix</translation>
    </message>
    <message>
        <source>The share of the quoted price that is due in later months of a term.</source>
        <translation>La part du prix du devis qui est due dans les mois suivants du contrat.</translation>
    </message>
    <message>
        <source>Exit fee</source>
        <translation>Frais de sortie</translation>
    </message>
    <message>
        <source>The share of the remaining rent that leaving early costs. What was prepaid counts towards it.</source>
        <translation>La part du loyer restant que coûte une sortie anticipée. Le montant prépayé en est déduit.</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Commence dans</translation>
    </message>
    <message>
        <source>For something in use today that is signed, but not delivered yet. It then runs for its whole term.</source>
        <translation>Pour un élément du parc qui est signé mais pas encore livré. Il court alors sur toute sa durée.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Storage included</source>
        <translation>Stockage inclus</translation>
    </message>
    <message>
        <source>Free in each month, before any price.</source>
        <translation>Gratuit chaque mois, avant tout prix.</translation>
    </message>
    <message>
        <source>Egress included</source>
        <translation>Trafic sortant inclus</translation>
    </message>
    <message>
        <source>Free in each month, before any price or tier.</source>
        <translation>Gratuit chaque mois, avant tout prix ou tranche.</translation>
    </message>
    <message>
        <source>Costs of your own, such as insurance, a university’s overhead or VAT that you cannot reclaim. A grant is a negative sum.</source>
        <translation>Vos propres coûts, comme une assurance, les frais généraux d’une université ou une TVA non récupérable. Une subvention est un montant négatif.</translation>
    </message>
    <message>
        <source>There are no numbers to paste. Copy a column or a row of GPUs by month first.</source>
        <translation>Il n’y a aucun nombre à coller. Copiez d’abord une colonne ou une ligne de GPU par mois.</translation>
    </message>
    <message>
        <source>There are several series of numbers. Copy only that of this workload, with or without its months.</source>
        <translation>Il y a plusieurs séries de nombres. Ne copiez que celle de cette charge, avec ou sans ses mois.</translation>
    </message>
    <message>
        <source>“%1” to “%2” are not months that follow each other. Write them like 2027-03, or copy only the numbers.</source>
        <translation>« %1 » à « %2 » ne sont pas des mois consécutifs. Écrivez-les comme 2027-03, ou ne copiez que les nombres.</translation>
    </message>
    <message>
        <source>The table runs from “%1” to “%2”, but has to include the plan’s first month, %3.</source>
        <translation>Le tableau va de « %1 » à « %2 », mais doit inclure le premier mois du plan, %3.</translation>
    </message>
    <message>
        <source>It must be the id of an option in double quotes, or a list of such ids.</source>
        <translation>Ce doit être l’identifiant d’une option entre guillemets droits, ou une liste de tels identifiants.</translation>
    </message>
    <message>
        <source>It must be a year and a month, such as &quot;2027-03&quot;.</source>
        <translation>Ce doit être une année et un mois, par exemple &quot;2027-03&quot;.</translation>
    </message>
    <message>
        <source>%1 can list at most %2 options.</source>
        <translation>%1 peut lister au plus %2 options.</translation>
    </message>
    <message>
        <source>%1 lists “%2” twice. List each option once.</source>
        <translation>%1 liste « %2 » deux fois. Ne listez chaque option qu’une fois.</translation>
    </message>
    <message>
        <source>%1.runs_on is “%2”, but must be the id of an option.</source>
        <translation>%1.runs_on vaut « %2 », mais doit être l’identifiant d’une option.</translation>
    </message>
    <message>
        <source>%1 is counted in the GPUs of %2, so its speed there cannot be 0.</source>
        <translation>%1 est compté en GPU de %2 : sa vitesse ne peut donc pas y être 0.</translation>
    </message>
    <message>
        <source>%1 has %2 GPUs, but its smallest order is %3.</source>
        <translation>%1 a %2 GPU, mais sa commande minimale est de %3.</translation>
    </message>
    <message numerus="yes">
        <source>No work runs within the horizon of %n month(s). Look further ahead, or change the dates.</source>
        <translation>
            <numerusform>Aucun travail ne s’exécute dans l’horizon de %n mois. Regardez plus loin, ou changez les dates.</numerusform>
            <numerusform>Aucun travail ne s’exécute dans l’horizon de %n mois. Regardez plus loin, ou changez les dates.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counted in the GPUs of</source>
        <translation>Compté en GPU de</translation>
    </message>
    <message>
        <source>The option whose GPUs the average counts. The work stays the same whatever is in use.</source>
        <translation>L’option dont la moyenne compte les GPU. Le travail reste le même quoi qu’on utilise.</translation>
    </message>
    <message>
        <source>What is in use today</source>
        <translation>Ce qui est utilisé aujourd’hui</translation>
    </message>
    <message>
        <source>Demand by month</source>
        <translation>Demande par mois</translation>
    </message>
    <message>
        <source>Growth in phases, or a table by month. After its end, the yearly growth goes on.</source>
        <translation>Une croissance par phases, ou un tableau par mois. Ensuite, la croissance annuelle continue.</translation>
    </message>
    <message>
        <source>By the growth rate</source>
        <translation>Selon le taux de croissance</translation>
    </message>
    <message>
        <source>Runs only in</source>
        <translation>Ne s’exécute que pendant</translation>
    </message>
    <message>
        <source>For a campaign: when each run starts, and how many weeks it takes.</source>
        <translation>Pour une campagne : le début de chaque exécution et sa durée en semaines.</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Speed by GPU model</source>
        <translation>Vitesse par modèle de GPU</translation>
    </message>
    <message>
        <source>For this work, a factor on the speed of each option with that GPU model, such as B200: 2.2; A100: 0. At 0 it cannot run there.</source>
        <translation>Pour ce travail, un facteur sur la vitesse de chaque option dotée de ce modèle, par exemple B200: 2,2; A100: 0. À 0, il ne peut pas s’y exécuter.</translation>
    </message>
    <message>
        <source>As the options say</source>
        <translation>Selon les options</translation>
    </message>
    <message>
        <source>today must name at least one option that is in use now.</source>
        <translation>today doit nommer au moins une option utilisée actuellement.</translation>
    </message>
    <message>
        <source>No on-demand option can run %1. Each workload needs one, to price the work that finds no other place. Let one serve it, on a GPU model whose speed is above 0.</source>
        <translation>Aucune option à la demande ne peut exécuter %1. Chaque charge en a besoin pour chiffrer le travail sans autre place. Faites-la servir par l’une d’elles, sur un modèle de GPU dont la vitesse dépasse 0.</translation>
    </message>
    <message>
        <source>Today’s fleet</source>
        <translation>Parc actuel</translation>
    </message>
    <message>
        <source>The first month is earlier, and every date in the scenario has moved back with it.</source>
        <translation>Le premier mois est plus tôt, et toutes les dates du scénario ont reculé avec lui.</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) have passed: holdings and credits have run down, and the forecasts have moved on.</source>
        <translation>
            <numerusform>%n mois a passé : les contrats et les crédits ont diminué, et les prévisions ont avancé.</numerusform>
            <numerusform>%n mois ont passé : les contrats et les crédits ont diminué, et les prévisions ont avancé.</numerusform>
        </translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>A mixed fleet, with campaigns and three quotes</source>
        <translation>Un parc mixte, avec des campagnes et trois devis</translation>
    </message>
    <message>
        <source>%1 changes nothing there in a file of version 1, and is kept as %2.</source>
        <translation>%1 n’y change rien dans un fichier de version 1, et est conservé sous le nom %2.</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>demand</comment>
        <translation>Stable</translation>
    </message>
    <message numerus="yes">
        <source>%1 a month for %n month(s)</source>
        <translation>
            <numerusform>%1 par mois pendant %n mois</numerusform>
            <numerusform>%1 par mois pendant %n mois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By a table of %n month(s)</source>
        <translation>
            <numerusform>Selon un tableau de %n mois</numerusform>
            <numerusform>Selon un tableau de %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, then flat</source>
        <translation>%1, puis stable</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, puis %2</translation>
    </message>
    <message>
        <source>Give up %1 by %2.</source>
        <translation>Abandonner %1 d’ici %2.</translation>
    </message>
    <message>
        <source>Sell %1 in %2.</source>
        <translation>Vendre %1 en %2.</translation>
    </message>
    <message>
        <source>Leave %1 early, in %2.</source>
        <translation>Quitter %1 par anticipation, en %2.</translation>
    </message>
    <message>
        <source>Renew %1 now.</source>
        <translation>Renouveler %1 maintenant.</translation>
    </message>
    <message>
        <source>Keep %1, and replace it after %2.</source>
        <translation>Garder %1, et le remplacer après %2.</translation>
    </message>
    <message>
        <source>Keep %1, and renew it after %2.</source>
        <translation>Garder %1, et le renouveler après %2.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>a length of time and a month</comment>
        <translation>%1 dès %2</translation>
    </message>
    <message>
        <source>Billed by</source>
        <translation>Facturé par</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En service</translation>
    </message>
    <message>
        <source>For GPUs</source>
        <translation>Pour les GPU</translation>
    </message>
    <message>
        <source>Data and fees</source>
        <translation>Données et frais</translation>
    </message>
    <message>
        <source>All bills, before credits</source>
        <translation>Toutes les factures, avant crédits</translation>
    </message>
    <message>
        <source>This agrees with your invoices, to within %1.</source>
        <translation>Cela concorde avec vos factures, à %1 près.</translation>
    </message>
    <message>
        <source>Your invoices are %1 lower, which is about what credits pay in that month.</source>
        <translation>Vos factures sont inférieures de %1, soit à peu près ce que les crédits paient ce mois-là.</translation>
    </message>
    <message>
        <source>Your invoices are %1 higher, which is about the month’s share of what was prepaid. If you pay all rent monthly, set “Prepaid” to 0.</source>
        <translation>Vos factures sont supérieures de %1, soit à peu près la part mensuelle du prépaiement. Si vous payez tout le loyer chaque mois, mettez « Prépayé » à 0.</translation>
    </message>
    <message>
        <source>Your invoices are %1 higher, which is about your own extra costs.</source>
        <translation>Vos factures sont supérieures de %1, soit à peu près vos coûts supplémentaires.</translation>
    </message>
    <message>
        <source>Your invoices are %1 lower, which is about what housing and running your own hardware costs.</source>
        <translation>Vos factures sont inférieures de %1, soit à peu près le coût d’hébergement et d’exploitation de votre matériel.</translation>
    </message>
    <message>
        <source>Your invoices are %1 lower, and match the GPUs alone. If they include data and fees, check the assumed storage, egress and support.</source>
        <translation>Vos factures sont inférieures de %1 et correspondent aux seuls GPU. Si elles incluent données et frais, vérifiez le stockage, le trafic sortant et le support supposés.</translation>
    </message>
    <message>
        <source>Your invoices come to %1, which is %2 more than today’s bill as worked out here. A workload, a holding or a fee may be missing.</source>
        <translation>Vos factures s’élèvent à %1, soit %2 de plus que la facture actuelle calculée ici. Il manque peut-être une charge, un contrat ou des frais.</translation>
    </message>
    <message>
        <source>Your invoices come to %1, which is %2 less than today’s bill as worked out here. Check the GPU counts, the discounts, and the assumed storage and support.</source>
        <translation>Vos factures s’élèvent à %1, soit %2 de moins que la facture actuelle calculée ici. Vérifiez les nombres de GPU, les remises, ainsi que le stockage et le support supposés.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>%1, a million tokens</source>
        <translation>%1, un million de jetons</translation>
    </message>
    <message>
        <source>Demand over the capacity of each contract. Hatched: paid by the hour</source>
        <translation>La demande sur la capacité de chaque contrat. Hachuré : payé à l’heure</translation>
    </message>
    <message>
        <source>All GPUs are converted to the speed of %1. Hatched: paid by the hour</source>
        <translation>Tous les GPU sont convertis à la vitesse de %1. Hachuré : payé à l’heure</translation>
    </message>
    <message>
        <source>None of the work that it serves can run on its GPU model.</source>
        <translation>Aucun des travaux qu’elle sert ne peut s’exécuter sur son modèle de GPU.</translation>
    </message>
    <message>
        <source>%1, with no renewals</source>
        <translation>%1, sans renouvellement</translation>
    </message>
    <message>
        <source>Renew only %1</source>
        <translation>Ne renouveler que %1</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Paiement</translation>
    </message>
    <message>
        <source>Paid so far</source>
        <translation>Payé à ce stade</translation>
    </message>
    <message>
        <source>Selling then brings</source>
        <translation>La revente rapporte alors</translation>
    </message>
    <message>
        <source>Leaving then costs</source>
        <translation>Sortir coûte alors</translation>
    </message>
    <message>
        <source>At signature, %1</source>
        <translation>À la signature, %1</translation>
    </message>
    <message>
        <source>End of %1</source>
        <translation>Fin %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 for %n month(s) come to %2 for each GPU-hour that is delivered.</source>
        <translation>
            <numerusform>%1 pendant %n mois reviennent à %2 par heure-GPU livrée.</numerusform>
            <numerusform>%1 pendant %n mois reviennent à %2 par heure-GPU livrée.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first purchase alone, less its resale at the end. Space, power, staff and idle hours come on top.</source>
        <translation>Le premier achat seul, moins sa revente finale. L’espace, l’électricité, le personnel et les heures inutilisées s’y ajoutent.</translation>
    </message>
    <message>
        <source>The rent of the first order alone, not discounted. Leaving costs this on top of what has been paid, and what was prepaid is not returned.</source>
        <translation>Le loyer de la première commande seule, non actualisé. La sortie coûte ce montant en plus de ce qui a été payé, et le prépaiement n’est pas rendu.</translation>
    </message>
    <message>
        <source>It leaves campaigns out</source>
        <translation>Les campagnes en sont exclues</translation>
    </message>
    <message>
        <source>%1 at several prices</source>
        <translation>%1 à plusieurs prix</translation>
    </message>
    <message numerus="yes">
        <source>Staying put includes buying %1 again after %n month(s).</source>
        <translation>
            <numerusform>Le statu quo comprend le rachat de %1 après %n mois.</numerusform>
            <numerusform>Le statu quo comprend le rachat de %1 après %n mois.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2s</source>
        <comment>a number of GPUs, and their model</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The plan leaves %1 early, and pays its exit fee.</source>
        <translation>Le plan quitte %1 par anticipation et paie ses frais de sortie.</translation>
    </message>
    <message>
        <source>Keep today’s fleet, and renew each part as it ends</source>
        <translation>Garder le parc actuel, et renouveler chaque élément à son échéance</translation>
    </message>
    <message>
        <source>Do not renew %2, and pay by the hour on %1</source>
        <translation>Ne pas renouveler %2, et payer à l’heure chez %1</translation>
    </message>
    <message>
        <source>Use %1 until it ends, and do not renew %2</source>
        <translation>Utiliser %1 jusqu’à sa fin, et ne pas renouveler %2</translation>
    </message>
    <message>
        <source>Keep and renew %1, but not %2</source>
        <translation>Garder et renouveler %1, mais pas %2</translation>
    </message>
    <message>
        <source>By the hour, with no end</source>
        <translation>À l’heure, sans échéance</translation>
    </message>
    <message>
        <source>Ends in %1</source>
        <translation>Prend fin en %1</translation>
    </message>
    <message>
        <source>Average demand</source>
        <translation>Demande moyenne</translation>
    </message>
    <message>
        <source>Peak demand</source>
        <translation>Demande de pointe</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Élément du parc</translation>
    </message>
    <message>
        <source>Credits expire after %1</source>
        <translation>Les crédits expirent après %1</translation>
    </message>
    <message>
        <source>Contract terms and extra costs</source>
        <translation>Clauses du contrat et coûts supplémentaires</translation>
    </message>
    <message>
        <source>GPU models and dates</source>
        <translation>Modèles de GPU et dates</translation>
    </message>
    <message>
        <source>Currency and invoices</source>
        <translation>Devise et factures</translation>
    </message>
    <message>
        <source>From this month of the term</source>
        <translation>À partir de ce mois du contrat</translation>
    </message>
    <message>
        <source>Delivered in all</source>
        <translation>Livré au total</translation>
    </message>
    <message>
        <source>Share of the quoted price</source>
        <translation>Part du prix du devis</translation>
    </message>
    <message>
        <source>Or, in place of the rows, the same change each year</source>
        <translation>Ou, à la place des lignes, la même variation chaque année</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Payé</translation>
    </message>
    <message>
        <source>Sum or share</source>
        <translation>Montant ou part</translation>
    </message>
    <message>
        <source>If once: months after signature</source>
        <translation>Si une fois : mois après la signature</translation>
    </message>
    <message>
        <source>Only a sum that is paid once has a month.</source>
        <translation>Seul un montant payé une fois a un mois.</translation>
    </message>
    <message>
        <source>What we have</source>
        <translation>Ce que nous avons</translation>
    </message>
    <message>
        <source>The plan over time</source>
        <translation>Le plan dans le temps</translation>
    </message>
    <message>
        <source>Write a scenario file from a template or from your answers, or list the templates.</source>
        <translation>Écrit un fichier de scénario à partir d’un modèle ou de vos réponses, ou liste les modèles.</translation>
    </message>
    <message>
        <source>For “guided”. %1</source>
        <translation>Pour «&#xa0;guided&#xa0;». %1</translation>
    </message>
    <message>
        <source>--%1 is only for “new guided”. Change a template with --set.</source>
        <translation>--%1 ne sert qu’à «&#xa0;new guided&#xa0;». Modifiez un modèle avec --set.</translation>
    </message>
    <message>
        <source>No mix beats the other plans any more, so there is none to sign.</source>
        <translation>Aucune combinaison ne bat plus les autres plans&#xa0;: il n’y en a donc pas à signer.</translation>
    </message>
    <message>
        <source>GPUs by the hour run short</source>
        <translation>Les GPU à l’heure manquent</translation>
    </message>
    <message>
        <source>20% above its price of 2026-08; second-hand</source>
        <translation>20&#xa0;% au-dessus de son prix de 2026-08&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>85% of the lowest on-demand price then, as for the H100</source>
        <translation>85&#xa0;% du prix à la demande le plus bas d’alors, comme pour le H100</translation>
    </message>
    <message>
        <source>A cheaper cloud</source>
        <translation>Un cloud moins cher</translation>
    </message>
    <message>
        <source>As many as in a cloud</source>
        <translation>Autant que dans un cloud</translation>
    </message>
    <message>
        <source>Later reports; second-hand</source>
        <translation>Informations plus récentes&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>On demand, at list price</source>
        <translation>À la demande, au prix catalogue</translation>
    </message>
    <message>
        <source>The seller’s page; second-hand</source>
        <translation>La page du vendeur&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>With the usual overrun of 50%</source>
        <translation>Avec le dépassement habituel de 50&#xa0;%</translation>
    </message>
    <message>
        <source>Moving to another cloud, with the usual overrun of 50%</source>
        <translation>Migration vers un autre cloud, avec le dépassement habituel de 50&#xa0;%</translation>
    </message>
    <message>
        <source>The average data centre, Uptime Institute; second-hand</source>
        <translation>Le centre de données moyen, Uptime Institute&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>Demand in the low future, against the forecast</source>
        <translation>Demande dans le futur bas, par rapport à la prévision</translation>
    </message>
    <message>
        <source>Demand in the high future, against the forecast</source>
        <translation>Demande dans le futur haut, par rapport à la prévision</translation>
    </message>
    <message>
        <source>Share by which demand has fallen short</source>
        <translation>Part de la demande qui a manqué</translation>
    </message>
    <message>
        <source>Rent after the horizon for GPUs that are not needed</source>
        <translation>Loyer après l’horizon pour des GPU inutiles</translation>
    </message>
    <message>
        <source>GPUs of the work that moves</source>
        <translation>GPU du travail qui migre</translation>
    </message>
    <message>
        <source>Present cost if demand is low</source>
        <translation>Coût actualisé si la demande est basse</translation>
    </message>
    <message>
        <source>Present cost if demand is high</source>
        <translation>Coût actualisé si la demande est haute</translation>
    </message>
    <message>
        <source>Expected cost of %1</source>
        <translation>Coût attendu de %1</translation>
    </message>
    <message>
        <source>Three futures, each times its chance. In all of them the first orders are signed already</source>
        <translation>Trois futurs, chacun multiplié par sa probabilité. Dans tous, les premières commandes sont déjà signées</translation>
    </message>
    <message>
        <source>Allowance for being locked in</source>
        <translation>Provision pour l’engagement</translation>
    </message>
    <message>
        <source>The verdict is the plan with the lowest expected cost among those that meet every requirement. That is the present cost, averaged over a low, the planned and a high demand. It is a close call if the runner-up costs at most 5% more and another plan wins in over a tenth of the simulated futures. Otherwise it is robust if it wins under every standard stress and in most of those futures, and sensitive if it does not. In stresses and simulated futures the first contract or purchase is already signed, and only later ones adapt.</source>
        <translation>Le verdict est le plan au coût attendu le plus bas parmi ceux qui respectent toutes les exigences. C’est le coût actualisé, en moyenne sur une demande basse, prévue et haute. Il est serré si le deuxième coûte au plus 5&#xa0;% de plus et qu’un autre plan gagne dans plus d’un dixième des futurs simulés. Sinon, il est robuste s’il gagne sous chaque choc standard et dans la plupart de ces futurs, et sensible dans le cas contraire. Dans les chocs et les futurs simulés, le premier contrat ou achat est déjà signé, et seuls les suivants s’adaptent.</translation>
    </message>
    <message>
        <source>Expected cost</source>
        <translation>Coût attendu</translation>
    </message>
    <message>
        <source>“%1” across, and “%2” up. Hatching marks a close call, and dashed lines the rules of thumb.</source>
        <translation>«&#xa0;%1&#xa0;» en abscisse, «&#xa0;%2&#xa0;» en ordonnée. Les hachures marquent un résultat serré, et les tirets les règles empiriques.</translation>
    </message>
    <message>
        <source>Allowance for being locked in, as of the export</source>
        <translation>Provision pour l’engagement, à la date de l’export</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Certaine</translation>
    </message>
    <message>
        <source>Your own mix</source>
        <translation>Votre combinaison</translation>
    </message>
    <message>
        <source>Options to use together, as one more plan in the ranking. Those that are paid by the hour take the peaks in this order, and holdings are renewed.</source>
        <translation>Options à utiliser ensemble, comme un plan de plus dans le classement. Celles payées à l’heure prennent les pointes dans cet ordre, et les éléments du parc sont renouvelés.</translation>
    </message>
    <message>
        <source>Uncertainty of the forecast</source>
        <translation>Incertitude de la prévision</translation>
    </message>
    <message>
        <source>How far demand could be off after a year, either way. Plans are ranked by what they cost on average over a low, the planned and a high future.</source>
        <translation>L’écart possible de la demande après un an, dans un sens ou dans l’autre. Les plans sont classés selon leur coût moyen sur un futur bas, prévu et haut.</translation>
    </message>
    <message>
        <source>How long to wait before signing. Until then, today’s charges go on. Leave it empty, and Rackoner finds the best month that preparation and hiring allow.</source>
        <translation>Le délai avant de signer. D’ici là, les coûts actuels continuent. Laissez vide, et Rackoner trouve le meilleur mois que permettent la préparation et le recrutement.</translation>
    </message>
    <message>
        <source>Setup for each GPU</source>
        <translation>Mise en place par GPU</translation>
    </message>
    <message>
        <source>On top of the setup cost, for each GPU that the work which moves takes on average today.</source>
        <translation>En plus du coût de mise en place, pour chaque GPU que le travail qui migre occupe aujourd’hui en moyenne.</translation>
    </message>
    <message>
        <source>Quotes, approval and the contract, before signature. Unless the month is typed, no signature comes sooner than this allows.</source>
        <translation>Devis, approbation et contrat, avant la signature. Sauf si le mois est saisi, aucune signature n’a lieu plus tôt.</translation>
    </message>
    <message>
        <source>From opening a post until the engineer starts. Unless the month is typed, no signature comes sooner than this allows.</source>
        <translation>De l’ouverture du poste à l’arrivée de l’ingénieur. Sauf si le mois est saisi, aucune signature n’a lieu plus tôt que cela ne le permet.</translation>
    </message>
    <message>
        <source>mix lists “%1”, which is not the id of an option.</source>
        <translation>mix cite «&#xa0;%1&#xa0;», qui n’est pas l’identifiant d’une option.</translation>
    </message>
    <message>
        <source>Best mix</source>
        <translation>Meilleure combinaison</translation>
    </message>
    <message>
        <source>Your mix</source>
        <translation>Votre combinaison</translation>
    </message>
    <message>
        <source>The catalog has no on-demand price for that provider and GPU model. “rackoner catalog list” shows what it has.</source>
        <translation>Le catalogue n’a pas de prix à la demande pour ce fournisseur et ce modèle de GPU. «&#xa0;rackoner catalog list&#xa0;» montre ce qu’il contient.</translation>
    </message>
    <message>
        <source>The catalog has these on-demand prices for %1: %2.</source>
        <translation>Le catalogue a ces prix à la demande pour %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Who you rent from, as the catalog names it. AWS if left out.</source>
        <translation>Chez qui vous louez, selon le nom du catalogue. AWS par défaut.</translation>
    </message>
    <message>
        <source>The GPU model. H100 if left out.</source>
        <translation>Le modèle de GPU. H100 par défaut.</translation>
    </message>
    <message>
        <source>Or your average number of GPUs.</source>
        <translation>Ou votre nombre moyen de GPU.</translation>
    </message>
    <message>
        <source>What you really pay for a GPU-hour on demand.</source>
        <translation>Ce que vous payez vraiment pour une heure de GPU à la demande.</translation>
    </message>
    <message>
        <source>The GPUs under a savings plan or a reservation.</source>
        <translation>Les GPU sous plan d’économies ou réservation.</translation>
    </message>
    <message>
        <source>The months that are left on it.</source>
        <translation>Les mois qu’il en reste.</translation>
    </message>
    <message>
        <source>The credits that you have left.</source>
        <translation>Les crédits qu’il vous reste.</translation>
    </message>
    <message>
        <source>The months until they expire.</source>
        <translation>Les mois avant leur expiration.</translation>
    </message>
    <message>
        <source>The GPUs that you own, if you rent none.</source>
        <translation>Les GPU que vous possédez, si vous n’en louez pas.</translation>
    </message>
    <message>
        <source>Their age in months.</source>
        <translation>Leur âge en mois.</translation>
    </message>
    <message>
        <source>The model that would replace them.</source>
        <translation>Le modèle qui les remplacerait.</translation>
    </message>
    <message>
        <source>How much of the time demand spends far from its average.</source>
        <translation>La part du temps où la demande est loin de sa moyenne.</translation>
    </message>
    <message>
        <source>How much demand grows in a year.</source>
        <translation>La croissance de la demande en un an.</translation>
    </message>
    <message>
        <source>How far demand could be off after a year.</source>
        <translation>L’écart possible de la demande après un an.</translation>
    </message>
    <message>
        <source>The kind of work: training or inference.</source>
        <translation>Le type de travail&#xa0;: training ou inference.</translation>
    </message>
    <message>
        <source>The isolation that the work needs: none, contract, single_tenant or own_premises.</source>
        <translation>L’isolation dont le travail a besoin&#xa0;: none, contract, single_tenant ou own_premises.</translation>
    </message>
    <message>
        <source>Who you have to run GPUs: none, mlops or infrastructure.</source>
        <translation>Qui vous avez pour exploiter les GPU&#xa0;: none, mlops ou infrastructure.</translation>
    </message>
    <message>
        <source>Whether you have a facility for hardware: true or false.</source>
        <translation>Si vous avez un site pour le matériel&#xa0;: true ou false.</translation>
    </message>
    <message>
        <source>Give either the bill or the number of GPUs.</source>
        <translation>Indiquez soit la facture, soit le nombre de GPU.</translation>
    </message>
    <message>
        <source>The catalog has no price for buying that GPU model.</source>
        <translation>Le catalogue n’a pas de prix d’achat pour ce modèle de GPU.</translation>
    </message>
    <message>
        <source>This is only for those who rent their GPUs.</source>
        <translation>Cela ne vaut que si vous louez vos GPU.</translation>
    </message>
    <message>
        <source>This counts only together with %1.</source>
        <translation>Cela ne compte qu’avec %1.</translation>
    </message>
    <message>
        <source>The commitment alone costs about %1 a month, which is more than the bill. Give the average number of GPUs instead.</source>
        <translation>L’engagement seul coûte environ %1 par mois, soit plus que la facture. Indiquez plutôt le nombre moyen de GPU.</translation>
    </message>
    <message>
        <source>At a price of 0, a bill says nothing of the GPUs. Give their average number instead.</source>
        <translation>À un prix de 0, une facture ne dit rien des GPU. Indiquez plutôt leur nombre moyen.</translation>
    </message>
    <message>
        <source>The rest of its service life, and at least a year</source>
        <translation>Le reste de sa durée de service, et au moins un an</translation>
    </message>
    <message>
        <source>Our commitment</source>
        <translation>Notre engagement</translation>
    </message>
    <message>
        <source>4% off for two years and 7% for three, as one seller has it</source>
        <translation>4&#xa0;% de remise pour deux ans et 7&#xa0;% pour trois, comme chez un vendeur</translation>
    </message>
    <message>
        <source>A small, irregular bill. Staying on demand wins: the smallest lease is a whole node, and a move to a cheaper cloud costs more than it saves in a year.</source>
        <translation>Une petite facture irrégulière. Rester à la demande l’emporte&#xa0;: la plus petite location est un nœud entier, et migrer vers un cloud moins cher coûte plus que l’économie d’un an.</translation>
    </message>
    <message>
        <source>The guides say that bare metal pays above $50,000 a month. Here it does beat the hyperscaler, but spot capacity with a cheaper cloud behind it does better still: it needs no engineer, and no term while demand is so unsure.</source>
        <translation>Selon les guides, le bare metal est rentable au-delà de 50 000&#xa0;$ par mois. Ici, il bat bien l’hyperscaler, mais le spot adossé à un cloud moins cher fait encore mieux&#xa0;: il ne demande ni ingénieur ni engagement, alors que la demande est si incertaine.</translation>
    </message>
    <message>
        <source>Demand that is a quarter of its peak on average. Only a small base is worth a commitment, and the rest is best paid by the hour at a cheaper cloud. Moving all of it there costs little more.</source>
        <translation>Une demande qui vaut en moyenne le quart de sa pointe. Seule une petite base mérite un engagement, et le reste se paie au mieux à l’heure dans un cloud moins cher. Tout y migrer coûte à peine plus.</translation>
    </message>
    <message>
        <source>A latency limit of 10 ms excludes the clouds, which are assumed to be 25 ms away. Managed bare metal wins, and the verdict says what the limit costs. Enter your own measured latencies.</source>
        <translation>Une limite de latence de 10&#xa0;ms exclut les clouds, supposés à 25&#xa0;ms. Le bare metal infogéré l’emporte, et le verdict dit ce que coûte la limite. Saisissez vos propres latences mesurées.</translation>
    </message>
    <message>
        <source>Work must stay in the EU. A cheaper cloud in the EU wins, and the verdict says what it costs to exclude the US provider. A lease of newer GPUs is next, and wins if GPUs by the hour run short.</source>
        <translation>Le travail doit rester dans l’UE. Un cloud moins cher dans l’UE l’emporte, et le verdict dit ce que coûte l’exclusion du fournisseur américain. Vient ensuite une location de GPU plus récents, qui gagne si les GPU à l’heure manquent.</translation>
    </message>
    <message>
        <source>Work must run on your own premises, so owning is the only eligible option. The facility is there already, and costs no colocation rent. The verdict shows what the requirement costs.</source>
        <translation>Le travail doit tourner dans vos propres locaux&#xa0;: l’achat est donc la seule option admissible. Le site existe déjà et ne coûte aucun loyer de colocation. Le verdict montre ce que coûte l’exigence.</translation>
    </message>
    <message>
        <source>The guides favour managed bare metal at this size, and it wins here. Owning for four years is next, and wins if GPU prices rise. Replacing the hardware after two years costs more still.</source>
        <translation>À cette taille, les guides préfèrent le bare metal infogéré, et il l’emporte ici. Vient ensuite l’achat pour quatre ans, qui gagne si le prix des GPU monte. Remplacer le matériel après deux ans coûte plus encore.</translation>
    </message>
    <message>
        <source>Steady demand with a peak of 512 GPUs, an infrastructure team and a facility: the case in which the guides say to own. Owning beats every lease of the same GPUs. A lease of newer ones is just ahead, if they are as fast as assumed.</source>
        <translation>Une demande régulière avec une pointe de 512 GPU, une équipe d’infrastructure et un site&#xa0;: le cas où les guides conseillent d’acheter. L’achat bat toute location des mêmes GPU. Une location de GPU plus récents le devance de peu, s’ils sont aussi rapides que supposé.</translation>
    </message>
    <message>
        <source>A reported move, from a GPU bill of $493,000 a month. A lease wins, and pays back within a year of today. That is later than the guides say, since it counts the planning, the staff and the months of paying for both.</source>
        <translation>Une migration documentée, à partir d’une facture de GPU de 493 000&#xa0;$ par mois. Une location l’emporte, et s’amortit dans l’année à compter d’aujourd’hui. C’est plus tard que dans les guides, car la préparation, le personnel et les mois payés en double sont comptés.</translation>
    </message>
    <message>
        <source>Steady training beside bursty inference. The best plan leases for the training, and leaves the inference in the cloud. It saves less than the 30% to 45% of the guides, because today’s cloud is already a cheap one.</source>
        <translation>Un entraînement régulier à côté d’une inférence irrégulière. Le meilleur plan loue pour l’entraînement et laisse l’inférence dans le cloud. Il économise moins que les 30&#xa0;% à 45&#xa0;% des guides, car le cloud actuel est déjà bon marché.</translation>
    </message>
    <message>
        <source>Training on H100s, partly under a savings plan, growing inference on L40Ss, old A100s, and two campaigns. All three quotes beat staying put, and the B200 lease is ahead. The speeds and the L40S price are assumed: see the Fleet page.</source>
        <translation>De l’entraînement sur H100, en partie sous plan d’économies, une inférence croissante sur L40S, de vieux A100 et deux campagnes. Les trois devis battent le statu quo, et la location de B200 est en tête. Les vitesses et le prix du L40S sont supposés&#xa0;: voir la page Parc.</translation>
    </message>
    <message>
        <source>Jobs of 4,096 GPUs on a year’s commitment at one sticker price, after SemiAnalysis’s example, with B300s standing in for GB300s. Failures decide: the silver tier costs about a quarter more. Their figure is 15%, but here a whole job waits for each failure to be detected and repaired.</source>
        <translation>Des tâches de 4 096 GPU sous engagement d’un an au même prix affiché, d’après l’exemple de SemiAnalysis, avec des B300 à la place des GB300. Les pannes décident&#xa0;: le niveau argent coûte environ un quart de plus. Leur chiffre est de 15&#xa0;%, mais ici toute une tâche attend que chaque panne soit détectée et réparée.</translation>
    </message>
    <message>
        <source>Jobs of 64 GPUs on a year’s commitment, after SemiAnalysis’s example. Small jobs lose little to failures, so the silver tier is close to gold, and the hyperscaler’s price decides. Their totals differ, since their storage prices are not public.</source>
        <translation>Des tâches de 64 GPU sous engagement d’un an, d’après l’exemple de SemiAnalysis. Les petites tâches perdent peu aux pannes&#xa0;: le niveau argent est proche de l’or, et le prix de l’hyperscaler décide. Leurs totaux diffèrent, car leurs prix de stockage ne sont pas publics.</translation>
    </message>
    <message>
        <source>Replicas of 8 GPUs on a year’s commitment, after SemiAnalysis’s example. A failed replica just leaves the rotation, so even eight-hour repairs hardly matter, and the price decides.</source>
        <translation>Des répliques de 8 GPU sous engagement d’un an, d’après l’exemple de SemiAnalysis. Une réplique en panne sort simplement de la rotation&#xa0;: même huit heures de réparation comptent à peine, et le prix décide.</translation>
    </message>
    <message>
        <source>The cost of the verdict, as one input after another is changed. In another order, the steps would differ and add up to the same.</source>
        <translation>Le coût du verdict, à mesure que les données changent l’une après l’autre. Dans un autre ordre, les étapes seraient différentes, mais leur somme identique.</translation>
    </message>
    <message>
        <source>expected cost, %1 mo</source>
        <translation>coût attendu, %1 mois</translation>
    </message>
    <message>
        <source>%1 as planned</source>
        <translation>%1 comme prévu</translation>
    </message>
    <message>
        <source>If the forecast comes true, all cash over the horizon comes to %1, discounted at %2.
Demand could be %3 off after a year, so an allowance of %4 for being locked in comes on top.</source>
        <translation>Si la prévision se réalise, tous les paiements sur l’horizon s’élèvent à %1, actualisés à %2.
La demande peut s’écarter de %3 après un an&#xa0;: une provision de %4 pour l’engagement s’y ajoute donc.</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <comment>options in turn</comment>
        <translation>%1, puis %2</translation>
    </message>
    <message numerus="yes">
        <source>Buy %1 to keep for %n month(s) from %2</source>
        <translation>
            <numerusform>Acheter %1 à conserver %n mois dès %2</numerusform>
            <numerusform>Acheter %1 à conserver %n mois dès %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commit to %1 at %2 for %n month(s) from %3</source>
        <translation>
            <numerusform>S’engager sur %1 chez %2 pour %n mois dès %3</numerusform>
            <numerusform>S’engager sur %1 chez %2 pour %n mois dès %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lease %1 from %2 for %n month(s) from %3</source>
        <translation>
            <numerusform>Louer %1 chez %2 pour %n mois dès %3</numerusform>
            <numerusform>Louer %1 chez %2 pour %n mois dès %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lease %1 (%2) for %n month(s) from %3</source>
        <translation>
            <numerusform>Louer %1 (%2) pour %n mois dès %3</numerusform>
            <numerusform>Louer %1 (%2) pour %n mois dès %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Pay by the hour on %1 from %2, beside what you keep</source>
        <translation>Payer à l’heure chez %1 dès %2, à côté de ce que vous gardez</translation>
    </message>
    <message>
        <source>Use %1 first from %2, by the hour and with no term</source>
        <translation>Utiliser d’abord %1 dès %2, à l’heure et sans engagement</translation>
    </message>
    <message>
        <source>Move to %1 in %2, by the hour and with no term</source>
        <translation>Migrer vers %1 en %2, à l’heure et sans engagement</translation>
    </message>
    <message>
        <source>Extend %1 to the end of %2, and then give it up.</source>
        <translation>Prolonger %1 jusqu’à fin %2, puis y renoncer.</translation>
    </message>
    <message>
        <source>Keep %1 until it ends in %2.</source>
        <translation>Garder %1 jusqu’à sa fin en %2.</translation>
    </message>
    <message>
        <source>Send the peaks to %1.</source>
        <translation>Envoyer les pointes vers %1.</translation>
    </message>
    <message>
        <source>Run the work on %1.</source>
        <translation>Exécuter le travail sur %1.</translation>
    </message>
    <message>
        <source>Send the peaks of %2 to %1.</source>
        <translation>Envoyer les pointes de %2 vers %1.</translation>
    </message>
    <message>
        <source>Run %2 on %1.</source>
        <translation>Exécuter %2 sur %1.</translation>
    </message>
    <message>
        <source>Send what finds no room there to %1.</source>
        <translation>Envoyer vers %1 ce qui n’y trouve pas de place.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>two sentences</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Sign in %1.</source>
        <translation>Signer en %1.</translation>
    </message>
    <message>
        <source>Sign %1 in %2.</source>
        <translation>Signer %1 en %2.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Of the work</source>
        <translation>Du travail</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Économie</translation>
    </message>
    <message>
        <source>Sign in %1</source>
        <translation>Signer en %1</translation>
    </message>
    <message>
        <source>Serves: %1</source>
        <translation>Dessert&#xa0;: %1</translation>
    </message>
    <message>
        <source>Peaks: %1</source>
        <translation>Pointes&#xa0;: %1</translation>
    </message>
    <message>
        <source>How demand turns out</source>
        <translation>L’évolution de la demande</translation>
    </message>
    <message>
        <source>These odds assume that demand could be %1 off after a year.</source>
        <translation>Ces probabilités supposent que la demande peut s’écarter de %1 après un an.</translation>
    </message>
    <message>
        <source>Sign %1 in %2, which is as soon as preparation and hiring allow.</source>
        <translation>Signer %1 en %2, soit dès que la préparation et le recrutement le permettent.</translation>
    </message>
    <message>
        <source>As measured where you are, and by the formula elsewhere</source>
        <translation>Tel que mesuré là où vous êtes, et selon la formule ailleurs</translation>
    </message>
    <message>
        <source>No stress</source>
        <translation>Sans choc</translation>
    </message>
    <message>
        <source>The cost by which plans are ranked, with the first contract or purchase already signed. ★ marks the cheapest eligible option, and regret is what an option costs more than that. Demand changes after the first third of the horizon. When GPUs run short, spot has half the capacity, and on demand costs a quarter more.</source>
        <translation>Le coût qui classe les plans, le premier contrat ou achat étant déjà signé. ★ marque l’option admissible la moins chère, et le regret est ce qu’une option coûte de plus. La demande change après le premier tiers de l’horizon. Quand les GPU manquent, le spot a moitié moins de capacité, et le prix à la demande monte d’un quart.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is signed sooner than preparation and hiring allow, which is after %n month(s).</source>
        <translation>
            <numerusform>%1 est signé plus tôt que ne le permettent la préparation et le recrutement, soit après %n mois.</numerusform>
            <numerusform>%1 est signé plus tôt que ne le permettent la préparation et le recrutement, soit après %n mois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 of the work runs on %2.</source>
        <translation>Seuls %1 du travail tournent sur %2.</translation>
    </message>
    <message>
        <source>Buying would not win if GPU prices moved by %1, where the plan has %2.</source>
        <translation>L’achat ne gagnerait pas si le prix des GPU évoluait de %1, contre %2 dans le plan.</translation>
    </message>
    <message>
        <source>Buying wins at any plausible trend in GPU prices.</source>
        <translation>L’achat gagne pour toute tendance plausible du prix des GPU.</translation>
    </message>
    <message>
        <source>Buying would not win if the hardware sold for %1 of its price at the end, where the plan has %2.</source>
        <translation>L’achat ne gagnerait pas si le matériel se revendait à la fin %1 de son prix, contre %2 dans le plan.</translation>
    </message>
    <message>
        <source>Buying wins whatever the hardware sells for at the end.</source>
        <translation>L’achat gagne quel que soit le prix de revente du matériel.</translation>
    </message>
    <message>
        <source>Writing checkpoints at the best interval would save %1.</source>
        <translation>Écrire les points de reprise au meilleur intervalle économiserait %1.</translation>
    </message>
    <message>
        <source>If GPUs by the hour run short, %1 wins.</source>
        <translation>Si les GPU à l’heure manquent, %1 l’emporte.</translation>
    </message>
    <message>
        <source>The plan wins in nearly every simulated future.</source>
        <translation>Le plan gagne dans presque tous les futurs simulés.</translation>
    </message>
    <message>
        <source>The plan wins in about %1 of 10 simulated futures.</source>
        <translation>Le plan gagne dans environ %1 futurs simulés sur 10.</translation>
    </message>
    <message>
        <source>The runner-up costs at most 5% more, and another plan wins in over a tenth of the simulated futures. So things other than cost may decide.</source>
        <translation>Le deuxième coûte au plus 5&#xa0;% de plus, et un autre plan gagne dans plus d’un dixième des futurs simulés. D’autres critères que le coût peuvent donc décider.</translation>
    </message>
    <message>
        <source>A standard stress would change the winner, or other plans win in most of the simulated futures.</source>
        <translation>Un choc standard changerait le gagnant, ou d’autres plans gagnent dans la plupart des futurs simulés.</translation>
    </message>
    <message>
        <source>The plan wins under every standard stress, and in most of the simulated futures.</source>
        <translation>Le plan gagne sous chaque choc standard, et dans la plupart des futurs simulés.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a cost, and a slider’s value</comment>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Épinglé&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>The hardware can be up to %n month(s) old.</source>
        <translation>
            <numerusform>Le matériel peut avoir jusqu’à %n mois.</numerusform>
            <numerusform>Le matériel peut avoir jusqu’à %n mois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renew %1 (%2) for %n month(s) from %3</source>
        <translation>
            <numerusform>Renouveler %1 (%2) pour %n mois dès %3</numerusform>
            <numerusform>Renouveler %1 (%2) pour %n mois dès %3</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins in %2, and until then its share runs as it does today.</source>
        <translation>%1 s’ajoute en %2&#xa0;; d’ici là, sa part tourne comme aujourd’hui.</translation>
    </message>
    <message>
        <source>Cost as planned</source>
        <translation>Coût prévu</translation>
    </message>
    <message>
        <source>Under contract: ±10% in a year</source>
        <translation>Sous contrat&#xa0;: ±10&#xa0;% en un an</translation>
    </message>
    <message>
        <source>As usual: ±25% in a year</source>
        <translation>Habituelle&#xa0;: ±25&#xa0;% en un an</translation>
    </message>
    <message>
        <source>A young company: ±40% in a year</source>
        <translation>Jeune société&#xa0;: ±40&#xa0;% en un an</translation>
    </message>
    <message>
        <source>Run the rest, which is most of the work, on %1.</source>
        <translation>Exécuter le reste, soit l’essentiel du travail, sur %1.</translation>
    </message>
    <message>
        <source>Run the rest of %2 on %1.</source>
        <translation>Exécuter le reste de %2 sur %1.</translation>
    </message>
    <message>
        <source>Their currency, if the list does not say.</source>
        <translation>Leur devise, si la liste ne l’indique pas.</translation>
    </message>
    <message>
        <source>Whether a listed discount is in the price already.</source>
        <translation>Indique si une remise mentionnée est déjà comprise dans le prix.</translation>
    </message>
    <message>
        <source>The unit of terms that are bare numbers.</source>
        <translation>L’unité des durées de contrat qui sont de simples nombres.</translation>
    </message>
    <message>
        <source>What to take beside demand: price, storage, egress, jobs, trend, uncertainty, or none.</source>
        <translation>Ce qu’il faut reprendre en plus de la demande&#xa0;: price, storage, egress, jobs, trend, uncertainty ou none.</translation>
    </message>
    <message>
        <source>How use moves within a day, for rows that are daily or longer.</source>
        <translation>Comment l’usage varie dans la journée, pour les lignes qui couvrent un jour ou plus.</translation>
    </message>
    <message>
        <source>How the GPUs were paid for, if the files do not say.</source>
        <translation>Comment les GPU ont été payés, si les fichiers ne l’indiquent pas.</translation>
    </message>
    <message>
        <source>The last month of commitments whose end the bill lacks.</source>
        <translation>Le dernier mois des engagements dont la facture ne donne pas la fin.</translation>
    </message>
    <message>
        <source>A GPU-hour’s price under commitments whose cost the bill lacks.</source>
        <translation>Le prix d’une heure-GPU sous les engagements dont la facture ne donne pas le coût.</translation>
    </message>
    <message>
        <source>What OpenCost charged for a GPU-hour, if its file has only costs.</source>
        <translation>Ce qu’OpenCost a facturé par heure-GPU, si son fichier ne contient que des coûts.</translation>
    </message>
    <message>
        <source>Print a query that reduces a large bill, and import nothing.</source>
        <translation>Afficher une requête qui réduit une facture volumineuse, sans rien importer.</translation>
    </message>
    <message>
        <source>--commitment-end takes a month such as 2027-03.</source>
        <translation>--commitment-end attend un mois tel que 2027-03.</translation>
    </message>
    <message>
        <source>The bill’s prices and commitments are not taken without --take price.</source>
        <translation>Sans --take price, les prix et les engagements de la facture ne sont pas repris.</translation>
    </message>
    <message>
        <source>The one sheet of a workbook to read.</source>
        <translation>La seule feuille à lire dans un classeur.</translation>
    </message>
    <message>
        <source>--%1 takes the price of a GPU-hour, such as 2.50.</source>
        <translation>--%1 attend le prix d’une heure-GPU, tel que 2.50.</translation>
    </message>
    <message>
        <source>Dense 16-bit TFLOPS against an H100; second-hand</source>
        <translation>TFLOPS 16 bits denses par rapport au H100&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>NVIDIA’s data sheet; second-hand</source>
        <translation>Fiche technique de NVIDIA&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>Sent out in a replay of the log</source>
        <translation>Envoyé ailleurs lors d’un rejeu du journal</translation>
    </message>
    <message>
        <source>Your own jobs, first come, first served, with no queue</source>
        <translation>Vos propres tâches, par ordre d’arrivée, sans file d’attente</translation>
    </message>
    <message>
        <source>Little-used GPU models were left out.</source>
        <translation>Les modèles de GPU peu utilisés ont été omis.</translation>
    </message>
    <message>
        <source>“%1” was last used on %2, so the average mixes an earlier fleet with today’s. Choose the first day that counts.</source>
        <translation>Le dernier usage de «&#xa0;%1&#xa0;» date du %2&#xa0;: la moyenne mêle donc un ancien parc au parc actuel. Choisissez le premier jour qui compte.</translation>
    </message>
    <message>
        <source>The rows are daily or longer, so they say nothing about the peak. Say how use moves within a day.</source>
        <translation>Les lignes couvrent un jour ou plus&#xa0;: elles ne disent donc rien du pic. Précisez comment l’usage varie dans la journée.</translation>
    </message>
    <message>
        <source>%1 work</source>
        <comment>a GPU model</comment>
        <translation>Travail sur %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a workload, and a GPU model</comment>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>From the pattern that you chose</source>
        <translation>D’après le profil que vous avez choisi</translation>
    </message>
    <message>
        <source>Its peak was not measured, and follows from an assumed pattern.</source>
        <translation>Son pic n’a pas été mesuré, et découle d’un profil supposé.</translation>
    </message>
    <message>
        <source>Nothing says how fast its GPUs are beside others, so it stays on them until you enter its speeds.</source>
        <translation>Rien n’indique la vitesse de ses GPU par rapport aux autres&#xa0;: la charge y reste donc jusqu’à ce que vous saisissiez ses vitesses.</translation>
    </message>
    <message>
        <source>%1 is in use today, and the files do not show it. Say whether their demand replaces its work or is added to it.</source>
        <translation>L’option %1 est utilisée aujourd’hui, mais les fichiers ne la montrent pas. Précisez si leur demande remplace son travail ou s’y ajoute.</translation>
    </message>
    <message>
        <source>%1 is no longer taken to be in use, since the files do not show it.</source>
        <translation>L’option %1 n’est plus considérée comme utilisée, car les fichiers ne la montrent pas.</translation>
    </message>
    <message>
        <source>It is not in the bill</source>
        <translation>Elle ne figure pas dans la facture</translation>
    </message>
    <message>
        <source>Prices and commitments</source>
        <translation>Prix et engagements</translation>
    </message>
    <message>
        <source>How sure the forecast is</source>
        <translation>Fiabilité de la prévision</translation>
    </message>
    <message>
        <source>The same all day</source>
        <translation>Le même toute la journée</translation>
    </message>
    <message>
        <source>Waves: peaks of 1.5 times the average</source>
        <translation>Vagues&#xa0;: pics à 1,5 fois la moyenne</translation>
    </message>
    <message>
        <source>Bursts: peaks of 3 times the average</source>
        <translation>Rafales&#xa0;: pics à 3 fois la moyenne</translation>
    </message>
    <message>
        <source>%1s</source>
        <comment>a GPU model</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>The files do not say how the %1 were paid for, at %2 a GPU-hour. A commitment’s price is not to be had on demand.</source>
        <translation>Les fichiers n’indiquent pas comment les %1 ont été payés, à %2 par heure-GPU. Le prix d’un engagement ne s’obtient pas à la demande.</translation>
    </message>
    <message>
        <source>Neither the scenario nor the catalog has a price for %1, and they cannot be counted as other GPUs. Add an option with them, or leave them out.</source>
        <translation>Ni le scénario ni le catalogue n’ont de prix pour les %1, qui ne peuvent pas être comptés comme d’autres GPU. Ajoutez une option qui en comporte, ou omettez-les.</translation>
    </message>
    <message>
        <source>From the usual discount on what was paid</source>
        <translation>D’après le prix payé et la remise habituelle</translation>
    </message>
    <message>
        <source>The %1 ran under a commitment (%2), and the bill does not say when it ends. Give its last month.</source>
        <translation>Les %1 ont tourné sous un engagement (%2), et la facture n’indique pas quand il prend fin. Indiquez son dernier mois.</translation>
    </message>
    <message>
        <source>The %1 ran under a commitment (%2), and the bill does not show what a GPU-hour costs under it. Give that price, or export amortized costs.</source>
        <translation>Les %1 ont tourné sous un engagement (%2), et la facture ne montre pas ce qu’y coûte une heure-GPU. Indiquez ce prix, ou exportez les coûts amortis.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a GPU model, and the way of paying</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The bill does not show the size of its commitment, which is taken to be the most that it covered.</source>
        <translation>La facture ne montre pas la taille de son engagement, supposée égale au maximum qu’il a couvert.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in use today: %2 at %3, with %n month(s) left.</source>
        <translation>
            <numerusform>L’option %1 est utilisée aujourd’hui&#xa0;: %2 à %3, pour encore %n mois.</numerusform>
            <numerusform>L’option %1 est utilisée aujourd’hui&#xa0;: %2 à %3, pour encore %n mois.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is paid for around the clock, and %2 of it goes unused.</source>
        <translation>L’option %1 est payée 24 heures sur 24, et reste inutilisée à %2.</translation>
    </message>
    <message>
        <source>Its bill shows the spot hours that were had, and not the times when there were none. Spot may become scarcer and dearer.</source>
        <translation>Sa facture montre les heures spot obtenues, et non les moments où il n’y en avait pas. Le spot peut devenir plus rare et plus cher.</translation>
    </message>
    <message>
        <source>The price of each way of paying, and any commitments</source>
        <translation>Le prix de chaque mode de paiement, et les éventuels engagements</translation>
    </message>
    <message>
        <source>That is the whole bill’s, and may have nothing to do with the GPUs.</source>
        <translation>Cela concerne toute la facture, et n’a peut-être rien à voir avec les GPU.</translation>
    </message>
    <message>
        <source>Demand could be %1 off after a year</source>
        <translation>La demande pourrait s’écarter de %1 au bout d’un an</translation>
    </message>
    <message>
        <source>That is how far it has wandered so far.</source>
        <translation>C’est l’ampleur de ses écarts jusqu’ici.</translation>
    </message>
    <message>
        <source>In Reports, group by date and SKU. Or export the bill to BigQuery.</source>
        <translation>Dans «&#xa0;Rapports&#xa0;», regroupez par date et par SKU. Ou exportez la facture vers BigQuery.</translation>
    </message>
    <message>
        <source>Download the usage and charges, or export the cost details.</source>
        <translation>Téléchargez l’utilisation et les frais, ou exportez le détail des coûts.</translation>
    </message>
    <message>
        <source>Export it again with all columns.</source>
        <translation>Exportez-le de nouveau avec toutes les colonnes.</translation>
    </message>
    <message>
        <source>This file (%1) lacks a column: %2. %3</source>
        <translation>Il manque une colonne à ce fichier (%1)&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>All rows are dated %1, and could stand for that day or its month. Export several months, or by the day or the hour.</source>
        <translation>Toutes les lignes sont datées du %1, et peuvent valoir pour ce jour ou pour son mois. Exportez plusieurs mois, ou bien par jour ou par heure.</translation>
    </message>
    <message>
        <source>The bill has %1 for machines that hold %2 GPUs, and no row that is known to be those GPUs. Export it with all of its rows, or add the GPUs’ row as an instance type.</source>
        <translation>La facture compte %1 pour des machines équipées de GPU %2, mais aucune ligne reconnue comme étant ces GPU. Exportez-la avec toutes ses lignes, ou ajoutez la ligne des GPU comme type d’instance.</translation>
    </message>
    <message>
        <source>Its price leaves out what was paid in advance.</source>
        <translation>Son prix omet ce qui a été payé d’avance.</translation>
    </message>
    <message>
        <source>Its price leaves out discounts that name no GPU, so it may be too high.</source>
        <translation>Son prix omet les remises qui ne désignent aucun GPU&#xa0;: il est donc peut-être trop élevé.</translation>
    </message>
    <message>
        <source>Some GPU rows have no cost, so the bill gives no price.</source>
        <translation>Certaines lignes de GPU n’ont pas de coût&#xa0;: la facture ne donne donc pas de prix.</translation>
    </message>
    <message>
        <source>The bill does not show how many hours a capacity block’s fee pays for. The price is right only if it covers the whole block.</source>
        <translation>La facture ne montre pas combien d’heures sont payées par les frais d’un bloc de capacité. Le prix n’est juste que si elle couvre le bloc entier.</translation>
    </message>
    <message>
        <source>The bill does not show what %1 under a reservation or a savings plan cost. Export amortized costs to have that.</source>
        <translation>La facture ne montre pas le coût de %1 sous réservation ou plan d’économies. Exportez les coûts amortis pour l’obtenir.</translation>
    </message>
    <message>
        <source>Its price leaves out the machines that hold the GPUs.</source>
        <translation>Son prix omet les machines qui hébergent les GPU.</translation>
    </message>
    <message>
        <source>Instances of a type that is not known are missing from it.</source>
        <translation>Il y manque les instances d’un type inconnu.</translation>
    </message>
    <message>
        <source>It includes capacity that was reserved and stood idle.</source>
        <translation>Elle comprend de la capacité réservée et restée inactive.</translation>
    </message>
    <message>
        <source>This download from AWS Cost Explorer has no hours by instance type. In Cost Explorer, group by instance type, filter by the usage type group “EC2: Running Hours”, and choose amortized costs. Or export a Cost and Usage Report.</source>
        <translation>Ce téléchargement d’AWS Cost Explorer ne donne pas les heures par type d’instance. Dans Cost Explorer, regroupez par type d’instance, filtrez sur le groupe de types d’utilisation «&#xa0;EC2: Running Hours&#xa0;», et choisissez les coûts amortis. Ou exportez un Cost and Usage Report.</translation>
    </message>
    <message>
        <source>It and %1 have the same GPU-hours in different rows, like two versions of one bill. Import only the later one. If they do show different GPUs, add them.</source>
        <translation>Ce fichier et %1 ont les mêmes heures-GPU dans des lignes différentes, comme deux versions d’une même facture. N’importez que le plus récent. S’ils montrent bien des GPU différents, additionnez-les.</translation>
    </message>
    <message>
        <source>This JSON is from none of Prometheus, sacct, OpenCost and Google Cloud’s billing export. Save its rows as CSV.</source>
        <translation>Ce JSON ne provient ni de Prometheus, ni de sacct, ni d’OpenCost, ni de l’export de facturation de Google Cloud. Enregistrez ses lignes en CSV.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Lue comme</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) were ignored: %1</source>
        <translation>
            <numerusform>%n colonne a été ignorée&#xa0;: %1</numerusform>
            <numerusform>%n colonnes ont été ignorées&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” holds formulas whose results were never stored. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>«&#xa0;%1&#xa0;» contient des formules dont les résultats n’ont jamais été enregistrés. Ouvrez le classeur dans un tableur et enregistrez-le de nouveau.</translation>
    </message>
    <message>
        <source>Already in the price</source>
        <translation>Déjà dans le prix</translation>
    </message>
    <message>
        <source>To be taken off</source>
        <translation>À déduire</translation>
    </message>
    <message>
        <source>List of GPUs</source>
        <translation>Liste des GPU</translation>
    </message>
    <message>
        <source>Service tier</source>
        <translation>Niveau de service</translation>
    </message>
    <message>
        <source>Telling rows apart</source>
        <translation>Identifiant de ligne</translation>
    </message>
    <message>
        <source>Time of submission</source>
        <translation>Moment de la soumission</translation>
    </message>
    <message>
        <source>Time suspended</source>
        <translation>Temps de suspension</translation>
    </message>
    <message>
        <source>What was bought</source>
        <translation>Ce qui a été acheté</translation>
    </message>
    <message>
        <source>Type of charge</source>
        <translation>Type de frais</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Way of paying</source>
        <translation>Mode de paiement</translation>
    </message>
    <message>
        <source>Whether GPUs were held</source>
        <translation>GPU alloués ou non</translation>
    </message>
    <message>
        <source>It holds no table.</source>
        <translation>Il ne contient aucun tableau.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 GB. Reduce the bill where it is kept, with one of Rackoner’s queries for Athena, BigQuery and DuckDB.</source>
        <translation>Son contenu dépasse la limite de %1 Go. Réduisez la facture là où elle est stockée, avec l’une des requêtes de Rackoner pour Athena, BigQuery et DuckDB.</translation>
    </message>
    <message>
        <source>Durations are bare numbers, such as “%1”, and nothing in the file gives their unit.</source>
        <translation>Les durées sont de simples nombres, comme «&#xa0;%1&#xa0;», et rien dans le fichier ne donne leur unité.</translation>
    </message>
    <message numerus="yes">
        <source>Of the workbook’s %n sheet(s), these were read: %1.</source>
        <translation>
            <numerusform>Le classeur a %n feuille, qui a été lue&#xa0;: %1.</numerusform>
            <numerusform>Sur les %n feuilles du classeur, celles-ci ont été lues&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more sheets than the limit of %L1.</source>
        <translation>Le nombre de feuilles dépasse la limite de %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) with no start and no submission were already running when the log began, and count from there.</source>
        <translation>
            <numerusform>%Ln tâche sans début ni soumission tournait déjà au début du journal, et compte à partir de là.</numerusform>
            <numerusform>%Ln tâches sans début ni soumission tournaient déjà au début du journal, et comptent à partir de là.</numerusform>
        </translation>
    </message>
    <message>
        <source>No job ends before %1, so the log may only list what was running then. Export a period of several weeks.</source>
        <translation>Aucune tâche ne se termine avant le %1&#xa0;: le journal ne liste donc peut-être que ce qui tournait alors. Exportez une période de plusieurs semaines.</translation>
    </message>
    <message>
        <source>Its log lists little more than the jobs of one moment, so it is too low.</source>
        <translation>Son journal ne liste guère que les tâches d’un seul instant&#xa0;: la demande est donc sous-estimée.</translation>
    </message>
    <message>
        <source>The log begins on %1. Before that it has only jobs that were still running then, so that time does not count.</source>
        <translation>Le journal commence le %1. Avant cette date, il ne contient que les tâches qui tournaient encore ce jour-là&#xa0;: cette période ne compte donc pas.</translation>
    </message>
    <message>
        <source>“%1” and “%2” give different GPU-hours, first in line %3. Choose the one that counts.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» donnent des heures-GPU différentes, pour la première fois à la ligne %3. Choisissez la colonne qui compte.</translation>
    </message>
    <message>
        <source>Rows end on a date with no time of day. That day counts, to its end.</source>
        <translation>Les lignes se terminent à une date sans heure. Ce jour compte jusqu’à sa fin.</translation>
    </message>
    <message>
        <source>Jobs have no start and no run time, so each counts from its submission. Time in the queue counts as use.</source>
        <translation>Les tâches n’ont ni début ni durée d’exécution&#xa0;: chacune compte donc dès sa soumission. Le temps en file d’attente compte comme de l’usage.</translation>
    </message>
    <message>
        <source>It includes time that jobs spent in the queue, so it may be too high.</source>
        <translation>La demande comprend le temps passé par les tâches en file d’attente&#xa0;: elle est donc peut-être surestimée.</translation>
    </message>
    <message>
        <source>MIG slices count as their share of the GPU: on an H100, 3g.40gb is 3 of 7 parts.</source>
        <translation>Les tranches MIG comptent pour leur part du GPU&#xa0;: sur un H100, 3g.40gb vaut 3 parts sur 7.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) ran on gres/shard or gres/mps, and were left out. The log does not say how much of a GPU those are.</source>
        <translation>
            <numerusform>%Ln tâche a tourné sur gres/shard ou gres/mps, et a été omise. Le journal n’indique pas quelle part d’un GPU cela représente.</numerusform>
            <numerusform>%Ln tâches ont tourné sur gres/shard ou gres/mps, et ont été omises. Le journal n’indique pas quelle part d’un GPU cela représente.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jobs that shared a GPU are missing from it, so it is too low.</source>
        <translation>Il y manque les tâches qui partageaient un GPU&#xa0;: la demande est donc sous-estimée.</translation>
    </message>
    <message>
        <source>No job in a log has GPUs. Slurm records them only if AccountingStorageTRES in slurm.conf lists gres/gpu.</source>
        <translation>Dans un journal, aucune tâche n’a de GPU. Slurm ne les enregistre que si AccountingStorageTRES, dans slurm.conf, contient gres/gpu.</translation>
    </message>
    <message>
        <source>ReqGRES is for each node, and the log has no column NNodes.</source>
        <translation>ReqGRES vaut pour chaque nœud, et le journal n’a pas de colonne NNodes.</translation>
    </message>
    <message>
        <source>It counts GPUs only while they were busy, so real demand is higher.</source>
        <translation>Les GPU ne sont comptés que lorsqu’ils étaient actifs&#xa0;: la demande réelle est donc plus élevée.</translation>
    </message>
    <message>
        <source>It was measured over only %1.</source>
        <translation>Elle n’a été mesurée que sur %1.</translation>
    </message>
    <message>
        <source>It leaves out the time before the first GPU and after the last.</source>
        <translation>Elle omet la période avant le premier GPU et après le dernier.</translation>
    </message>
    <message>
        <source>The first weeks of its log were far quieter than the rest.</source>
        <translation>Les premières semaines de son journal étaient bien plus calmes que le reste.</translation>
    </message>
    <message>
        <source>Nothing was recorded for %1 of the time.</source>
        <translation>Rien n’a été enregistré pendant %1 du temps.</translation>
    </message>
    <message>
        <source>It counts a gap of %1 as idle.</source>
        <translation>Une période vide de %1 y compte comme de l’inactivité.</translation>
    </message>
    <message>
        <source>The rows are daily or longer, which hides the peak and the utilization. Export by the hour if you can.</source>
        <translation>Les lignes couvrent un jour ou plus, ce qui masque le pic et l’utilisation. Exportez par heure si possible.</translation>
    </message>
    <message>
        <source>The cluster may have been full, with work waiting, so demand may be higher.</source>
        <translation>Le cluster était peut-être plein, avec du travail en attente&#xa0;: la demande peut donc être plus élevée.</translation>
    </message>
    <message>
        <source>These figures add up GPUs of several models: %1. In a scenario, each is a workload of its own.</source>
        <translation>Ces chiffres additionnent des GPU de plusieurs modèles&#xa0;: %1. Dans un scénario, chacun forme une charge distincte.</translation>
    </message>
    <message>
        <source>The machines that hold the %1s</source>
        <comment>a GPU model</comment>
        <translation>Les machines qui hébergent les %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a GPU model, and the way of paying</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>At least: the busiest row’s average</source>
        <translation>Au moins&#xa0;: la moyenne de la ligne la plus chargée</translation>
    </message>
    <message>
        <source>Where the bill’s money went</source>
        <translation>Où est allé l’argent de la facture</translation>
    </message>
    <message>
        <source>It is no price list. A table of quotes needs a column of GPU models, and one with the price of a GPU or a node as a number.</source>
        <translation>Ce n’est pas une liste de prix. Un tableau de devis doit avoir une colonne de modèles de GPU, et une autre avec le prix d’un GPU ou d’un nœud sous forme de nombre.</translation>
    </message>
    <message>
        <source>Several columns could be “%1”. Choose one of: %2.</source>
        <translation>Plusieurs colonnes peuvent correspondre à «&#xa0;%1&#xa0;». Choisissez-en une parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The terms are bare numbers up to %1, which could be months or years.</source>
        <translation>Les durées de contrat sont de simples nombres allant jusqu’à %1, qui peuvent être des mois ou des années.</translation>
    </message>
    <message>
        <source>In line %1, “%2” could be the GPUs of one node or of all. Choose it as the GPUs if they are one node’s, or else add a column “GPUs per node”.</source>
        <translation>À la ligne %1, «&#xa0;%2&#xa0;» peut désigner les GPU d’un nœud ou de tous. Choisissez cette colonne pour les GPU si ce sont ceux d’un nœud&#xa0;; sinon, ajoutez une colonne «&#xa0;GPUs per node&#xa0;».</translation>
    </message>
    <message>
        <source>The currency in line %1 cannot be read. Choose the file’s encoding, such as windows-1252.</source>
        <translation>La devise de la ligne %1 est illisible. Choisissez l’encodage du fichier, par exemple windows-1252.</translation>
    </message>
    <message>
        <source>The currency in line %1 could be one of several. Give its code.</source>
        <translation>Plusieurs devises sont possibles à la ligne %1. Indiquez le code de la bonne.</translation>
    </message>
    <message>
        <source>Line %1 has a discount beside its price. Say whether it is already in the price.</source>
        <translation>La ligne %1 comporte une remise à côté de son prix. Précisez si elle est déjà comprise dans le prix.</translation>
    </message>
    <message>
        <source>The price in line %1 is for a node, and nothing says how many GPUs that has. Add a column “GPUs per node”.</source>
        <translation>Le prix de la ligne %1 vaut pour un nœud, et rien n’indique combien celui-ci a de GPU. Ajoutez une colonne «&#xa0;GPUs per node&#xa0;».</translation>
    </message>
    <message>
        <source>Prices that do not say so were taken to be for one GPU, and for an hour.</source>
        <translation>Les prix sans précision ont été supposés valoir pour un GPU et pour une heure.</translation>
    </message>
    <message>
        <source>The price in line %1 names no currency, and is too high to be in US dollars. Give its currency.</source>
        <translation>Le prix de la ligne %1 n’a pas de devise, et il est trop élevé pour être en dollars américains. Indiquez sa devise.</translation>
    </message>
    <message>
        <source>It leaves out “%1”</source>
        <translation>Il omet «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>OpenCost’s CSV does not say how long each pod ran, and its costs show that not all ran the whole day. Import the JSON of its allocation API, or give the price that it charged for a GPU-hour. That is %1 if the dearest pod ran all day.</source>
        <translation>Le CSV d’OpenCost n’indique pas combien de temps chaque pod a tourné, et ses coûts montrent que tous n’ont pas tourné la journée entière. Importez le JSON de son API d’allocation, ou indiquez le prix facturé par heure-GPU. Il est de %1 si le pod le plus cher a tourné toute la journée.</translation>
    </message>
    <message>
        <source>OpenCost’s CSV does not say how long each pod ran, and this one has no GPU costs to tell it by. Import the JSON of its allocation API.</source>
        <translation>Le CSV d’OpenCost n’indique pas combien de temps chaque pod a tourné, et celui-ci n’a pas de coûts de GPU pour le déduire. Importez le JSON de son API d’allocation.</translation>
    </message>
    <message>
        <source>Kubernetes keeps a finished pod’s requests until the pod is deleted. If yours stay, query only those whose kube_pod_status_phase is Running.</source>
        <translation>Kubernetes conserve les demandes d’un pod terminé jusqu’à sa suppression. Si vos pods restent en place, n’interrogez que ceux dont kube_pod_status_phase vaut Running.</translation>
    </message>
    <message>
        <source>It may include pods that had finished, and so be too high.</source>
        <translation>La demande comprend peut-être des pods déjà terminés, et peut donc être surestimée.</translation>
    </message>
    <message>
        <source>Its rows are of several metrics, such as “%1” and “%2”, which cannot be added up. Export one of them.</source>
        <translation>Ses lignes relèvent de plusieurs métriques, comme «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;», qui ne s’additionnent pas. Exportez-en une seule.</translation>
    </message>
    <message>
        <source>It takes a series that names no GPU to be of one GPU.</source>
        <translation>Une série qui ne désigne aucun GPU y compte pour un seul GPU.</translation>
    </message>
    <message>
        <source>Several files have other values for the same times, so they show different GPUs, and were added up.</source>
        <translation>Plusieurs fichiers ont des valeurs différentes aux mêmes instants&#xa0;: ils montrent donc des GPU différents, et ont été additionnés.</translation>
    </message>
    <message>
        <source>Some rows or columns are named like a total, but the others do not add up to them. Import either the total or its parts.</source>
        <translation>Le nom de certaines lignes ou colonnes évoque un total, mais la somme des autres n’y correspond pas. Importez soit le total, soit ses composantes.</translation>
    </message>
    <message>
        <source>“%1” may or may not be “%2”. Choose it if it is, or else another column.</source>
        <translation>Il n’est pas sûr que «&#xa0;%1&#xa0;» corresponde à «&#xa0;%2&#xa0;». Si c’est le cas, choisissez cette colonne&#xa0;; sinon, une autre.</translation>
    </message>
    <message>
        <source>A time of day needs one column with its date. Choose both among: %1.</source>
        <translation>Une heure doit être associée à une seule colonne donnant sa date. Choisissez les deux parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” looks like the time that jobs asked for, and not the time that they ran. Export their run time or their end. If it is the time that they ran, choose it as the duration.</source>
        <translation>«&#xa0;%1&#xa0;» semble être le temps demandé par les tâches, et non celui pendant lequel elles ont tourné. Exportez leur durée d’exécution ou leur fin. S’il s’agit bien du temps d’exécution, choisissez cette colonne comme durée.</translation>
    </message>
    <message>
        <source>These columns hold percentages, and do not name a GPU: %1. Say so if each is how busy one GPU was.</source>
        <translation>Ces colonnes contiennent des pourcentages, et ne désignent aucun GPU&#xa0;: %1. Si chacune donne l’activité d’un GPU, précisez-le.</translation>
    </message>
    <message>
        <source>“%1” and “%2” do not agree. Choose the one that counts.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» ne concordent pas. Choisissez la colonne qui compte.</translation>
    </message>
    <message>
        <source>“%1” is for each of several things, and no column is named like their number. Choose the one to multiply by, or none.</source>
        <translation>«&#xa0;%1&#xa0;» vaut pour chacun de plusieurs éléments, et aucun nom de colonne n’évoque leur nombre. Choisissez la colonne par laquelle multiplier, ou aucune.</translation>
    </message>
    <message>
        <source>“%1” could be a whole job’s, or for each of its “%2”. Choose “%2” as the nodes to multiply by, or none.</source>
        <translation>«&#xa0;%1&#xa0;» peut valoir pour une tâche entière, ou pour chaque élément de «&#xa0;%2&#xa0;». Choisissez «&#xa0;%2&#xa0;» comme nœuds par lesquels multiplier, ou aucune colonne.</translation>
    </message>
    <message>
        <source>“%1” holds money, and no column is named like GPUs or their hours. Export the usage too, or the detailed bill.</source>
        <translation>«&#xa0;%1&#xa0;» contient des montants, et aucun nom de colonne n’évoque des GPU ou leurs heures. Exportez aussi l’usage, ou la facture détaillée.</translation>
    </message>
    <message>
        <source>No column is named like a start or a time. Choose it.</source>
        <translation>Aucun nom de colonne n’évoque un début ou un instant. Choisissez la colonne.</translation>
    </message>
    <message>
        <source>“%1” is a running total. Add a column with what was used in each row’s own period.</source>
        <translation>«&#xa0;%1&#xa0;» est un cumul. Ajoutez une colonne avec l’usage propre à la période de chaque ligne.</translation>
    </message>
    <message>
        <source>No column holds a number of GPUs. Add one.</source>
        <translation>Aucune colonne ne contient un nombre de GPU. Ajoutez-en une.</translation>
    </message>
    <message>
        <source>Rows that could not be used were left out, so it may be too low.</source>
        <translation>Les lignes inutilisables ont été omises&#xa0;: la demande est donc peut-être sous-estimée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) with an end but no start were left out, as jobs that never ran. If they were already running when the log began, fill in its beginning as their start.</source>
        <translation>
            <numerusform>%Ln ligne avec une fin mais sans début a été omise, comme une tâche jamais exécutée. Si elle tournait déjà au début du journal, saisissez ce moment comme son début.</numerusform>
            <numerusform>%Ln lignes avec une fin mais sans début ont été omises, comme des tâches jamais exécutées. Si elles tournaient déjà au début du journal, saisissez ce moment comme leur début.</numerusform>
        </translation>
    </message>
    <message>
        <source>PBS accounting log</source>
        <translation>Journal de comptabilité PBS</translation>
    </message>
    <message>
        <source>AWS Cost Explorer</source>
        <translation>AWS Cost Explorer</translation>
    </message>
    <message>
        <source>Oracle Cloud cost report</source>
        <translation>Rapport de coûts Oracle Cloud</translation>
    </message>
    <message>
        <source>OpenCost allocations</source>
        <translation>Allocations OpenCost</translation>
    </message>
    <message>
        <source>Steps and other records of a job</source>
        <translation>Étapes et autres enregistrements d’une tâche</translation>
    </message>
    <message>
        <source>No start</source>
        <translation>Sans début</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Non précisé</translation>
    </message>
    <message>
        <source>Reservation</source>
        <translation>Réservation</translation>
    </message>
    <message>
        <source>Capacity block</source>
        <translation>Bloc de capacité</translation>
    </message>
    <message>
        <source>GPUs’ machines</source>
        <translation>Machines des GPU</translation>
    </message>
    <message>
        <source>Unused commitments</source>
        <translation>Engagements inutilisés</translation>
    </message>
    <message>
        <source>Licences and service fees on GPUs</source>
        <translation>Licences et frais de service sur les GPU</translation>
    </message>
    <message>
        <source>Everything else</source>
        <translation>Tout le reste</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impôts et taxes</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Millisecondes</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Semaines</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Années</translation>
    </message>
    <message>
        <source>This is a Parquet, Avro or Arrow file. Reduce the bill to CSV where it is kept, with one of Rackoner’s queries for Athena, BigQuery and DuckDB.</source>
        <translation>C’est un fichier Parquet, Avro ou Arrow. Réduisez la facture en CSV là où elle est stockée, avec l’une des requêtes de Rackoner pour Athena, BigQuery et DuckDB.</translation>
    </message>
    <message>
        <source>This is a 7z, RAR or LZ4 archive. Unpack it first.</source>
        <translation>C’est une archive 7z, RAR ou LZ4. Décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>This is a picture. Export the numbers behind it as CSV.</source>
        <translation>C’est une image. Exportez en CSV les chiffres dont elle est tirée.</translation>
    </message>
    <message>
        <source>This is a database. Export its table as CSV.</source>
        <translation>C’est une base de données. Exportez sa table en CSV.</translation>
    </message>
    <message>
        <source>This is a web page or XML. If it shows a table, open it in a spreadsheet and save it as CSV.</source>
        <translation>C’est une page web ou du XML. Si le fichier présente un tableau, ouvrez-le dans un tableur et enregistrez-le en CSV.</translation>
    </message>
    <message>
        <source>This is a report from sreport, which has totals and no jobs, and so shows no peak. Run this instead: %1</source>
        <translation>C’est un rapport de sreport, qui donne des totaux sans les tâches, et ne montre donc aucun pic. Exécutez plutôt ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>This comes from squeue or sinfo, which show one moment and no history. Run this instead: %1</source>
        <translation>Cela provient de squeue ou de sinfo, qui montrent un instant et non un historique. Exécutez plutôt ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>This comes from qstat, which shows one moment and no history. Import the folder server_priv/accounting instead.</source>
        <translation>Cela provient de qstat, qui montre un instant et non un historique. Importez plutôt le dossier server_priv/accounting.</translation>
    </message>
    <message>
        <source>This is nvidia-smi’s screen, or dmon’s without dates. Run this instead: %1</source>
        <translation>C’est l’affichage de nvidia-smi, ou celui de dmon sans les dates. Exécutez plutôt ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>These are an exporter’s metrics at one moment, which is no history. Query a range of them from Prometheus.</source>
        <translation>Ce sont les métriques d’un exportateur à un instant donné, et non un historique. Interrogez-en une plage dans Prometheus.</translation>
    </message>
    <message>
        <source>This is an answer of Cost Explorer’s API. Download the CSV from Cost Explorer’s page, or export a Cost and Usage Report.</source>
        <translation>C’est une réponse de l’API de Cost Explorer. Téléchargez le CSV depuis la page de Cost Explorer, ou exportez un Cost and Usage Report.</translation>
    </message>
    <message>
        <source>What is uncertain</source>
        <translation>Ce qui est incertain</translation>
    </message>
    <message>
        <source>What a reader should know about this demand. An import fills it in, and it is shown with the verdict and in the report.</source>
        <translation>Ce qu’un lecteur doit savoir de cette demande. Un import remplit ce champ, qui s’affiche avec le verdict et dans le rapport.</translation>
    </message>
    <message>
        <source>Nothing noted</source>
        <translation>Rien de noté</translation>
    </message>
    <message>
        <source>It must list as many shares in over as in sent_out, and at most %1. Both rise from above 0 towards 1, and sent_out is never the smaller.</source>
        <translation>Il faut autant de parts dans over que dans sent_out, et au plus %1. Les deux partent d’une valeur supérieure à 0 et croissent vers 1, et sent_out n’est jamais la plus petite.</translation>
    </message>
    <message>
        <source>About the demand of %1: %2</source>
        <translation>À propos de la demande de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>For a bill that is very large, or in Parquet:</source>
        <translation>Pour une facture très volumineuse, ou en Parquet&#xa0;:</translation>
    </message>
    <message>
        <source>Query for %1…</source>
        <translation>Requête pour %1…</translation>
    </message>
    <message>
        <source>Other schedulers</source>
        <translation>Autres ordonnanceurs</translation>
    </message>
    <message>
        <source>The JSON of sacct, the accounting logs of PBS, OpenCost’s CSV or JSON, and Run:ai’s tables.</source>
        <translation>Le JSON de sacct, les journaux de comptabilité de PBS, le CSV ou le JSON d’OpenCost, et les tableaux de Run:ai.</translation>
    </message>
    <message>
        <source>FOCUS, or the detailed bill of AWS, Azure, Google Cloud or Oracle Cloud, as CSV. Export by the hour if you can, with amortized costs. Downloads from Cost Explorer and the like will do, but show no peak.</source>
        <translation>FOCUS, ou la facture détaillée d’AWS, d’Azure, de Google Cloud ou d’Oracle Cloud, en CSV. Exportez par heure si possible, avec les coûts amortis. Les téléchargements de Cost Explorer et d’outils semblables conviennent, mais ne montrent aucun pic.</translation>
    </message>
    <message>
        <source>CSV or .xlsx, with a row for each job (start, end or duration, GPUs) or for each moment (time, GPUs). Where the columns are not clear, you are asked.</source>
        <translation>CSV ou .xlsx, avec une ligne par tâche (début, fin ou durée, GPU) ou par instant (date et heure, GPU). Si les colonnes ne sont pas claires, la question vous est posée.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Logs, bills and tables (%1)</source>
        <translation>Journaux, factures et tableaux (%1)</translation>
    </message>
    <message>
        <source>Billed, but not for these hours</source>
        <translation>Facturé, mais pas pour ces heures</translation>
    </message>
    <message>
        <source>The cash on hand is still what you entered. Bring it up to date.</source>
        <translation>La trésorerie disponible est toujours celle que vous avez saisie. Mettez-la à jour.</translation>
    </message>
    <message>
        <source>Vendors’ currency 15% dearer</source>
        <translation>Devise des fournisseurs +15&#xa0;%</translation>
    </message>
    <message>
        <source>Vendors’ currency 15% cheaper</source>
        <translation>Devise des fournisseurs −15&#xa0;%</translation>
    </message>
    <message>
        <source>Bank loan</source>
        <translation>Prêt bancaire</translation>
    </message>
    <message>
        <source>Finance lease</source>
        <translation>Crédit-bail</translation>
    </message>
    <message>
        <source>United States: 26% with states, deducted at once</source>
        <translation>États-Unis&#xa0;: 26&#xa0;% avec les États, déduction immédiate</translation>
    </message>
    <message>
        <source>United Kingdom: 25%, deducted at once</source>
        <translation>Royaume-Uni&#xa0;: 25&#xa0;%, déduction immédiate</translation>
    </message>
    <message>
        <source>Germany: 29.8% with trade tax, over three years</source>
        <translation>Allemagne&#xa0;: 29,8&#xa0;% avec la taxe professionnelle, sur trois ans</translation>
    </message>
    <message>
        <source>France: 25%, over three years</source>
        <translation>France&#xa0;: 25&#xa0;%, sur trois ans</translation>
    </message>
    <message>
        <source>Japan: 31.52% in Tokyo, declining over five years</source>
        <translation>Japon&#xa0;: 31,52&#xa0;% à Tokyo, dégressif sur cinq ans</translation>
    </message>
    <message>
        <source>No profit yet, so no tax is saved</source>
        <translation>Pas encore de bénéfice, donc pas d’économie d’impôt</translation>
    </message>
    <message>
        <source>A preset; second-hand. Ask your accountant</source>
        <translation>Un préréglage&#xa0;; source indirecte. Consultez votre comptable</translation>
    </message>
    <message>
        <source>Bank loan: 80% at 12% for 36 months, with a 3% fee</source>
        <translation>Prêt bancaire&#xa0;: 80&#xa0;% à 12&#xa0;% sur 36 mois, avec 3&#xa0;% de frais</translation>
    </message>
    <message>
        <source>Finance lease: all of it at 15%, with 10% due at the end</source>
        <translation>Crédit-bail&#xa0;: la totalité à 15&#xa0;%, avec 10&#xa0;% dus à la fin</translation>
    </message>
    <message>
        <source>No loan</source>
        <translation>Aucun emprunt</translation>
    </message>
    <message>
        <source>Reported GPU loans; second-hand</source>
        <translation>Prêts sur GPU rendus publics&#xa0;; source indirecte</translation>
    </message>
    <message>
        <source>Capital grant</source>
        <translation>Subvention d’investissement</translation>
    </message>
    <message>
        <source>University overhead</source>
        <translation>Frais généraux de l’université</translation>
    </message>
    <message>
        <source>Rent still to pay to %1</source>
        <translation>Loyers restant à payer à %1</translation>
    </message>
    <message>
        <source>Operating cost</source>
        <translation>Charges d’exploitation</translation>
    </message>
    <message>
        <source>Depreciation</source>
        <translation>Amortissements</translation>
    </message>
    <message>
        <source>Loss on selling hardware</source>
        <translation>Moins-value de cession du matériel</translation>
    </message>
    <message>
        <source>Interest and lenders’ fees</source>
        <translation>Intérêts et frais de dossier</translation>
    </message>
    <message>
        <source>All expenses</source>
        <translation>Total des charges</translation>
    </message>
    <message>
        <source>Cash paid</source>
        <translation>Décaissements</translation>
    </message>
    <message>
        <source>Book value of hardware</source>
        <translation>Valeur nette comptable du matériel</translation>
    </message>
    <message>
        <source>Prepayments</source>
        <translation>Charges constatées d’avance</translation>
    </message>
    <message>
        <source>Right-of-use assets</source>
        <translation>Droits d’utilisation</translation>
    </message>
    <message>
        <source>Debt</source>
        <translation>Dettes financières</translation>
    </message>
    <message>
        <source>Lease liabilities</source>
        <translation>Dettes locatives</translation>
    </message>
    <message>
        <source>Commitments: rent still to pay</source>
        <translation>Engagements&#xa0;: loyers restant à payer</translation>
    </message>
    <message>
        <source>Borrowed</source>
        <translation>Montant emprunté</translation>
    </message>
    <message>
        <source>Lender’s fee</source>
        <translation>Frais de dossier</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Intérêts</translation>
    </message>
    <message>
        <source>Repayment</source>
        <translation>Capital remboursé</translation>
    </message>
    <message>
        <source>Still owed</source>
        <translation>Capital restant dû</translation>
    </message>
    <message>
        <source>Loans</source>
        <translation>Emprunts</translation>
    </message>
    <message>
        <source>Loan paid out</source>
        <translation>Déblocage de l’emprunt</translation>
    </message>
    <message>
        <source>Loan repaid at the sale</source>
        <translation>Emprunt remboursé à la cession</translation>
    </message>
    <message>
        <source>Still owed at the horizon</source>
        <translation>Capital restant dû à l’horizon</translation>
    </message>
    <message>
        <source>Interest above your borrowing rate</source>
        <translation>Intérêts au-delà de votre taux d’emprunt</translation>
    </message>
    <message>
        <source>Tax on monthly costs</source>
        <translation>Effet d’impôt des coûts mensuels</translation>
    </message>
    <message>
        <source>Tax on single sums and sales</source>
        <translation>Effet d’impôt des montants ponctuels et cessions</translation>
    </message>
    <message>
        <source>Tax on interest</source>
        <translation>Effet d’impôt des intérêts</translation>
    </message>
    <message>
        <source>Tax on the closing</source>
        <translation>Effet d’impôt du solde final</translation>
    </message>
    <message>
        <source>Depreciation for tax</source>
        <translation>Amortissement fiscal</translation>
    </message>
    <message>
        <source>Tax value of what is sold</source>
        <translation>Valeur fiscale des biens cédés</translation>
    </message>
    <message>
        <source>Prepaid before the start</source>
        <translation>Prépayé avant le début</translation>
    </message>
    <message>
        <source>Book value at the start</source>
        <translation>Valeur nette comptable au début</translation>
    </message>
    <message>
        <source>Owed at the start</source>
        <translation>Dû au début</translation>
    </message>
    <message>
        <source>Prepayment used up</source>
        <translation>Prépaiement consommé</translation>
    </message>
    <message>
        <source>Prepayment lost</source>
        <translation>Prépaiement perdu</translation>
    </message>
    <message>
        <source>Book value of what is sold</source>
        <translation>Valeur nette comptable des biens cédés</translation>
    </message>
    <message>
        <source>Lease put on the balance sheet</source>
        <translation>Inscription de la location au bilan</translation>
    </message>
    <message>
        <source>Prepayment counted in the lease</source>
        <translation>Prépaiement inclus dans le droit d’utilisation</translation>
    </message>
    <message>
        <source>Rent that repays the lease</source>
        <translation>Loyer remboursant la dette locative</translation>
    </message>
    <message>
        <source>Prepaid rent that belongs to the lease</source>
        <translation>Loyer prépayé rattaché à la location</translation>
    </message>
    <message>
        <source>Interest on the lease</source>
        <translation>Intérêts sur la dette locative</translation>
    </message>
    <message>
        <source>Depreciation of the right of use</source>
        <translation>Amortissement du droit d’utilisation</translation>
    </message>
    <message>
        <source>Lease cost: interest</source>
        <translation>Charge locative&#xa0;: intérêts</translation>
    </message>
    <message>
        <source>Lease cost: right of use</source>
        <translation>Charge locative&#xa0;: droit d’utilisation</translation>
    </message>
    <message>
        <source>Right of use written off</source>
        <translation>Sortie du droit d’utilisation</translation>
    </message>
    <message>
        <source>Rate of return</source>
        <translation>Taux de rendement</translation>
    </message>
    <message>
        <source>Rate of borrowing</source>
        <translation>Taux d’emprunt implicite</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>Il n’y en a pas</translation>
    </message>
    <message>
        <source>No single one</source>
        <translation>Pas de taux unique</translation>
    </message>
    <message>
        <source>Cost of %1 before tax</source>
        <translation>Coût de %1 avant impôt</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>Autonomie</translation>
    </message>
    <message>
        <source>Monthly borrowing rate</source>
        <translation>Taux d’emprunt mensuel</translation>
    </message>
    <message>
        <source>Level lease cost</source>
        <translation>Charge locative linéaire</translation>
    </message>
    <message>
        <source>Rent still to pay, discounted</source>
        <translation>Loyers restant à payer, actualisés</translation>
    </message>
    <message>
        <source>Final payment</source>
        <translation>Paiement final</translation>
    </message>
    <message>
        <source>Monthly interest rate</source>
        <translation>Taux d’intérêt mensuel</translation>
    </message>
    <message>
        <source>Monthly payment, without the interest on the final one</source>
        <translation>Mensualité, hors intérêts sur le paiement final</translation>
    </message>
    <message>
        <source>Months of the loan, discounted</source>
        <translation>Mois de l’emprunt, actualisés</translation>
    </message>
    <message>
        <source>Monthly borrowing rate, after tax</source>
        <translation>Taux d’emprunt mensuel, après impôt</translation>
    </message>
    <message>
        <source>Owed, discounted at the borrowing rate</source>
        <translation>Restant dû, actualisé au taux d’emprunt</translation>
    </message>
    <message>
        <source>Owed in all months, discounted</source>
        <translation>Restant dû de tous les mois, actualisé</translation>
    </message>
    <message>
        <source>Share not yet deducted</source>
        <translation>Part non encore déduite</translation>
    </message>
    <message>
        <source>Share left after year %1</source>
        <translation>Part restante après l’année %1</translation>
    </message>
    <message>
        <source>Deductible</source>
        <translation>Déductible</translation>
    </message>
    <message>
        <source>Deductions carried forward</source>
        <translation>Déductions reportées</translation>
    </message>
    <message>
        <source>Tax and loans</source>
        <translation>Impôt et emprunts</translation>
    </message>
    <message>
        <source>The tax that is saved, and what borrowing adds.</source>
        <translation>L’impôt économisé, et ce qu’ajoute l’emprunt.</translation>
    </message>
    <message>
        <source>Until there is a rate, the price counts as %1.</source>
        <translation>Tant qu’il n’y a pas de taux, le prix est compté en %1.</translation>
    </message>
    <message>
        <source>At 0, the loan is free of interest.</source>
        <translation>À 0, l’emprunt est sans intérêts.</translation>
    </message>
    <message>
        <source>Present saving</source>
        <translation>Économie actualisée</translation>
    </message>
    <message>
        <source>%1 never pays back. Still behind %2 at the horizon</source>
        <translation>%1 ne se rentabilise jamais. Retard sur %2 à l’horizon</translation>
    </message>
    <message>
        <source>%1 is never behind %2. Ahead at the horizon</source>
        <translation>%1 n’est jamais en retard sur %2. Avance à l’horizon</translation>
    </message>
    <message>
        <source>Behind before month %1</source>
        <translation>Retard avant le mois %1</translation>
    </message>
    <message>
        <source>%1 · Paid before the closing</source>
        <translation>%1 · Payé avant le solde final</translation>
    </message>
    <message>
        <source>Peak funding of %1</source>
        <translation>Besoin de financement maximal de %1</translation>
    </message>
    <message>
        <source>It has never paid more than %1</source>
        <translation>Ce plan n’a jamais décaissé plus que %1</translation>
    </message>
    <message>
        <source>At no other time is it further behind</source>
        <translation>Le retard n’est plus grand à aucun autre moment</translation>
    </message>
    <message>
        <source>Cash saved against %1</source>
        <translation>Décaissements évités par rapport à %1</translation>
    </message>
    <message>
        <source>The discount rate at which the cash saved in all months is worth nothing together</source>
        <translation>Le taux d’actualisation qui annule la somme des économies de tous les mois</translation>
    </message>
    <message>
        <source>Cash left at the horizon under %1</source>
        <translation>Trésorerie restante à l’horizon avec %1</translation>
    </message>
    <message>
        <source>Lacking at the start under %1</source>
        <translation>Manque au début avec %1</translation>
    </message>
    <message>
        <source>Cash left before month %1</source>
        <translation>Trésorerie restante avant le mois %1</translation>
    </message>
    <message>
        <source>Spent in month %1</source>
        <translation>Dépenses du mois %1</translation>
    </message>
    <message>
        <source>Runway under %1</source>
        <translation>Autonomie avec %1</translation>
    </message>
    <message>
        <source>The order at that month’s end cannot be paid</source>
        <translation>La commande de la fin de ce mois-là ne peut pas être payée</translation>
    </message>
    <message>
        <source>Effect on EBITDA</source>
        <translation>Effet sur l’EBITDA</translation>
    </message>
    <message>
        <source>Effect on profit</source>
        <translation>Effet sur le résultat</translation>
    </message>
    <message>
        <source>Costs are only as good as the assumptions. They are after tax only where a tax rate is stated, and a loan counts by its fee and by its interest above the borrowing rate. Demand is a curve of how long each level lasts, and the peaks of all workloads are taken to coincide, except among the parts of one log while all of them run together. Failures are independent. Newer GPUs count only through the price trend. Capacity is taken to be available when it is ordered, and a provider’s default is not priced. The chances hold only for the stated ranges.</source>
        <translation>Les coûts ne valent que ce que valent les hypothèses. Ils ne sont après impôt que si un taux d’imposition est indiqué, et un emprunt compte pour ses frais et pour ses intérêts au-delà du taux d’emprunt. La demande est une courbe de la durée de chaque niveau, et les pics de toutes les charges sont supposés coïncider, sauf entre les parties d’un même journal tant qu’elles s’exécutent toutes ensemble. Les pannes sont indépendantes. Les GPU plus récents ne comptent que par la tendance des prix. La capacité est supposée disponible à la commande, et la défaillance d’un fournisseur n’est pas chiffrée. Les chances ne valent que pour les plages indiquées.</translation>
    </message>
    <message>
        <source>Funding</source>
        <translation>Financement</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>In the workbook</source>
        <translation>Dans le classeur</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Concorde</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Diffère</translation>
    </message>
    <message>
        <source>Fiscal years</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>In %1. Each plan’s expenses and cash come first, and then its balances at the year’s end. The closing values what is left at the horizon.</source>
        <translation>En %1. Les charges et les décaissements de chaque plan viennent d’abord, puis ses soldes en fin d’exercice. Le solde final valorise ce qui reste à l’horizon.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>The first checks hold until an input is changed. Those after the gap hold at any inputs.</source>
        <translation>Les premiers contrôles valent tant qu’aucun paramètre n’est modifié. Ceux qui suivent l’espace valent pour tous les paramètres.</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Solde final</translation>
    </message>
    <message>
        <source>The first month’s GPU bill is your monthly spend</source>
        <translation>La facture GPU du premier mois est votre dépense mensuelle</translation>
    </message>
    <message>
        <source>The first month’s GPU bill is Rackoner’s</source>
        <translation>La facture GPU du premier mois est celle de Rackoner</translation>
    </message>
    <message>
        <source>The present cost is Rackoner’s</source>
        <translation>Le coût actualisé est celui de Rackoner</translation>
    </message>
    <message>
        <source>All checks tie, and the sums are Rackoner’s to the cent.</source>
        <translation>Tous les contrôles concordent, et les montants sont ceux de Rackoner au centime près.</translation>
    </message>
    <message>
        <source>Inputs have been changed since the export. The accounts still tie.</source>
        <translation>Des paramètres ont été modifiés depuis l’export. Les comptes concordent toujours.</translation>
    </message>
    <message>
        <source>The fiscal years add up to the total cash</source>
        <translation>La somme des exercices égale le total décaissé</translation>
    </message>
    <message>
        <source>The expenses add up to the cash and the opening balances</source>
        <translation>La somme des charges égale les décaissements et les soldes d’ouverture</translation>
    </message>
    <message>
        <source>A formula has been changed: see the Checks sheet.</source>
        <translation>Une formule a été modifiée&#xa0;: voir la feuille Contrôles.</translation>
    </message>
    <message>
        <source>Your monthly spend, which gave the GPUs</source>
        <translation>Votre dépense mensuelle, d’où sont déduits les GPU</translation>
    </message>
    <message>
        <source>%1, before month 1</source>
        <translation>%1, avant le mois 1</translation>
    </message>
    <message>
        <source>The closing, in the accounts</source>
        <translation>Le solde final, dans les comptes</translation>
    </message>
    <message>
        <source>Cash in %1. The lines come first, then their charges, the accounts and the workings. Grey cells are quantities that Rackoner sized: they are fixed values, and follow no input.</source>
        <translation>Décaissements en %1. Les postes viennent d’abord, puis leur détail, les comptes et les calculs intermédiaires. Les cellules grises sont des quantités dimensionnées par Rackoner&#xa0;: ce sont des valeurs fixes, qui ne suivent aucun paramètre.</translation>
    </message>
    <message>
        <source>Accounts, the change in: %1</source>
        <translation>Comptes, variation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Accounts: %1</source>
        <translation>Comptes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Recommended at the export</source>
        <translation>Recommandé à l’export</translation>
    </message>
    <message>
        <source>Cheapest at these inputs</source>
        <translation>Le moins cher avec ces paramètres</translation>
    </message>
    <message numerus="yes">
        <source>Sums are in %1 over %n month(s), and follow the Inputs sheet. The sizes, the dates and which plans are excluded are fixed, as of the export.</source>
        <translation>
            <numerusform>Les montants sont en %1 sur %n mois, et suivent la feuille Paramètres. Les tailles, les dates et les plans exclus sont figés à la date de l’export.</numerusform>
            <numerusform>Les montants sont en %1 sur %n mois, et suivent la feuille Paramètres. Les tailles, les dates et les plans exclus sont figés à la date de l’export.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Plans</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Ranked by</source>
        <translation>Classé selon</translation>
    </message>
    <message>
        <source>At these inputs, another plan is cheaper than the verdict. Enter them in Rackoner, which sizes each plan afresh.</source>
        <translation>Avec ces paramètres, un autre plan est moins cher que le verdict. Saisissez-les dans Rackoner, qui redimensionne chaque plan.</translation>
    </message>
    <message>
        <source>Verdict, as of the export: %1.</source>
        <translation>Verdict, à la date de l’export&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 changes nothing until the option’s loan_share is above 0.</source>
        <translation>%1 ne change rien tant que le loan_share de l’option ne dépasse pas 0.</translation>
    </message>
    <message>
        <source>%1 changes nothing until the option has a quote_currency.</source>
        <translation>%1 ne change rien tant que l’option n’a pas de quote_currency.</translation>
    </message>
    <message>
        <source>currency only changes the label. To convert every sum, change it in the window.</source>
        <translation>currency ne change que le libellé. Pour convertir tous les montants, changez la devise dans la fenêtre.</translation>
    </message>
    <message>
        <source>That of every sum of money, such as USD or EUR.</source>
        <translation>Celle de tous les montants, par exemple USD ou EUR.</translation>
    </message>
    <message>
        <source>Least runway</source>
        <translation>Autonomie minimale</translation>
    </message>
    <message>
        <source>How long the cash on hand must last under a plan.</source>
        <translation>Combien de temps la trésorerie disponible doit durer avec un plan.</translation>
    </message>
    <message>
        <source>Evenly</source>
        <translation>Linéaire</translation>
    </message>
    <message>
        <source>Declining balance</source>
        <translation>Dégressif</translation>
    </message>
    <message>
        <source>Five-year MACRS</source>
        <translation>MACRS sur cinq ans</translation>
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
        <translation>Taux d’imposition</translation>
    </message>
    <message>
        <source>The tax on your profit. Above 0, every cost is after tax.</source>
        <translation>L’impôt sur votre bénéfice. Au-dessus de 0, tous les coûts sont après impôt.</translation>
    </message>
    <message>
        <source>Profitable from month</source>
        <translation>Bénéficiaire dès le mois</translation>
    </message>
    <message>
        <source>Costs before it save tax only then. If it lies past the horizon, they save none.</source>
        <translation>Les coûts antérieurs ne réduisent l’impôt qu’à ce moment. S’il est après l’horizon, ils ne le réduisent pas.</translation>
    </message>
    <message>
        <source>Your borrowing rate</source>
        <translation>Votre taux d’emprunt</translation>
    </message>
    <message>
        <source>What you would pay to borrow elsewhere. A loan adds to the present cost by what it charges above this.</source>
        <translation>Ce que vous paieriez pour emprunter ailleurs. Un emprunt augmente le coût actualisé de ce qu’il coûte au-delà.</translation>
    </message>
    <message>
        <source>Each loan’s own</source>
        <translation>Celui de chaque emprunt</translation>
    </message>
    <message>
        <source>Rules for leases</source>
        <translation>Norme des locations</translation>
    </message>
    <message>
        <source>IFRS 16 books a lease as depreciation and interest. ASC 842, in the US, books it as one operating cost.</source>
        <translation>IFRS 16 comptabilise une location en amortissements et intérêts. ASC 842, aux États-Unis, la comptabilise en une seule charge d’exploitation.</translation>
    </message>
    <message>
        <source>Cash on hand</source>
        <translation>Trésorerie disponible</translation>
    </message>
    <message>
        <source>What is in the bank at the start. It gives each plan’s runway.</source>
        <translation>Ce qui est en banque au début. L’autonomie de chaque plan en découle.</translation>
    </message>
    <message>
        <source>Burn without GPUs</source>
        <translation>Consommation hors GPU</translation>
    </message>
    <message>
        <source>What you spend each month beyond your income, leaving out all that this scenario counts. Negative if you earn more.</source>
        <translation>Ce que vous dépensez chaque mois au-delà de vos recettes, hors tout ce que compte ce scénario. Négatif si vous gagnez davantage.</translation>
    </message>
    <message>
        <source>Quoted in</source>
        <translation>Devise du devis</translation>
    </message>
    <message>
        <source>The vendor’s currency, such as USD, if it is not yours. A stress then moves its rate.</source>
        <translation>La devise du fournisseur, par exemple USD, si ce n’est pas la vôtre. Un choc en fait alors varier le taux.</translation>
    </message>
    <message>
        <source>Your currency</source>
        <translation>Votre devise</translation>
    </message>
    <message>
        <source>Rate of the quote</source>
        <translation>Taux de change du devis</translation>
    </message>
    <message>
        <source>What one unit of the vendor’s currency costs in yours.</source>
        <translation>Ce que coûte une unité de la devise du fournisseur dans la vôtre.</translation>
    </message>
    <message>
        <source>A lease in the accounts</source>
        <translation>Location inscrite au bilan</translation>
    </message>
    <message>
        <source>It goes on the balance sheet, as is likely if it names hardware that the supplier may not swap, for over 12 months. It changes no cost.</source>
        <translation>Le contrat est inscrit au bilan, ce qui est probable s’il désigne, pour plus de 12 mois, du matériel que le fournisseur ne peut pas substituer. Cela ne change aucun coût.</translation>
    </message>
    <message>
        <source>How quickly the purchase may be deducted from your profit.</source>
        <translation>Le rythme auquel l’achat peut être déduit de votre bénéfice.</translation>
    </message>
    <message>
        <source>Life for tax</source>
        <translation>Durée fiscale</translation>
    </message>
    <message>
        <source>Over how long it is deducted, evenly or at a declining rate.</source>
        <translation>La durée sur laquelle il est déduit, en linéaire ou en dégressif.</translation>
    </message>
    <message>
        <source>Its service life</source>
        <translation>Sa durée de service</translation>
    </message>
    <message>
        <source>Share borrowed</source>
        <translation>Part empruntée</translation>
    </message>
    <message>
        <source>How much of each purchase, extras included, a loan or a finance lease pays.</source>
        <translation>La part de chaque achat, équipements annexes compris, que paie un emprunt ou un crédit-bail.</translation>
    </message>
    <message>
        <source>Interest rate</source>
        <translation>Taux d’intérêt</translation>
    </message>
    <message>
        <source>As the lender quotes it. A twelfth of it is due each month.</source>
        <translation>Tel que le prêteur l’annonce. Un douzième en est dû chaque mois.</translation>
    </message>
    <message>
        <source>Term of the loan</source>
        <translation>Durée de l’emprunt</translation>
    </message>
    <message>
        <source>It is repaid in level monthly payments, from the purchase on.</source>
        <translation>Il est remboursé par mensualités constantes, à partir de l’achat.</translation>
    </message>
    <message>
        <source>The share of the loan that is repaid in one sum at its end: the balloon.</source>
        <translation>La part de l’emprunt remboursée en une fois à son terme&#xa0;: le ballon.</translation>
    </message>
    <message>
        <source>A share of the loan, paid when it is taken out.</source>
        <translation>Une part de l’emprunt, payée à sa souscription.</translation>
    </message>
    <message>
        <source>A least runway needs the cash on hand. Enter that first, as finance.cash_on_hand.</source>
        <translation>Une autonomie minimale exige la trésorerie disponible. Saisissez-la d’abord, dans finance.cash_on_hand.</translation>
    </message>
    <message numerus="yes">
        <source>The least runway of %n month(s) reaches past the horizon. Look at least as far ahead.</source>
        <translation>
            <numerusform>L’autonomie minimale de %n mois dépasse l’horizon. Allongez l’horizon au moins jusque-là.</numerusform>
            <numerusform>L’autonomie minimale de %n mois dépasse l’horizon. Allongez l’horizon au moins jusque-là.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your currency, such as EUR. USD if left out.</source>
        <translation>Votre devise, par exemple EUR. Par défaut, USD.</translation>
    </message>
    <message>
        <source>What one US dollar costs in it.</source>
        <translation>Ce que coûte un dollar américain dans cette devise.</translation>
    </message>
    <message>
        <source>The catalog is in US dollars. Say what one dollar costs in %1.</source>
        <translation>Le catalogue est en dollars américains. Indiquez ce que coûte un dollar en %1.</translation>
    </message>
    <message>
        <source>A German company: loan, finance lease or rent</source>
        <translation>Une société allemande&#xa0;: emprunt, crédit-bail ou location</translation>
    </message>
    <message>
        <source>A profitable company, in euros, with a fiscal year from April. After tax, buying beats three years of bare metal and the cloud. The bank loan is just ahead of the finance lease, which needs far less cash at first. The Money page shows what each does to the accounts.</source>
        <translation>Une société bénéficiaire, en euros, dont l’exercice commence en avril. Après impôt, l’achat l’emporte sur trois ans de bare metal et sur le cloud. Le prêt bancaire devance de peu le crédit-bail, qui demande bien moins de trésorerie au départ. La page Finances montre l’effet de chacun sur les comptes.</translation>
    </message>
    <message>
        <source>A startup with 18 months of runway</source>
        <translation>Une start-up avec 18 mois d’autonomie</translation>
    </message>
    <message>
        <source>Staying put leaves 18 months of cash, and no plan may leave less. A year’s lease adds about a month. Buying would cut the runway, and is excluded. No tax is saved, since there is no profit yet. The Money page shows the runway under each plan.</source>
        <translation>Le statu quo laisse 18 mois de trésorerie, et aucun plan ne peut en laisser moins. Une location d’un an ajoute environ un mois. L’achat réduirait l’autonomie, et il est exclu. Il n’y a pas d’économie d’impôt, faute de bénéfice pour l’instant. La page Finances montre l’autonomie avec chaque plan.</translation>
    </message>
    <message>
        <source>A university with a capital grant</source>
        <translation>Une université avec une subvention d’investissement</translation>
    </message>
    <message>
        <source>A grant pays for much of the first purchase, and the university adds half again to whatever is rented. Owning wins by far. The hardware that replaces it after three years gets no grant. Both are extra costs of the options.</source>
        <translation>Une subvention paie une grande part du premier achat, et l’université majore de moitié tout ce qui est loué. L’achat l’emporte de loin. Le matériel qui le remplace après trois ans n’est pas subventionné. Subvention et majoration sont des coûts supplémentaires des options.</translation>
    </message>
    <message>
        <source>The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for its loan.</source>
        <translation>La matrice de décision penche pour le bare metal (%1), mais %2 coûte %3 de plus, surtout en raison de son emprunt.</translation>
    </message>
    <message>
        <source>The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for its loan.</source>
        <translation>La matrice de décision penche pour le cloud (%1), mais %2 coûte %3 de plus, surtout en raison de son emprunt.</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>Plus de %1</translation>
    </message>
    <message>
        <source>Against %1, it saves cash first and pays more later. That is like borrowing, so a low rate is the good one.</source>
        <translation>Face à %1, ce plan économise d’abord et paie davantage ensuite. Cela revient à emprunter&#xa0;: un taux bas est donc favorable.</translation>
    </message>
    <message>
        <source>Against %1, the cash changes direction more than once, and each of these rates fits: %2. Go by the present cost.</source>
        <translation>Face à %1, les flux changent de sens plus d’une fois, et chacun de ces taux convient&#xa0;: %2. Fiez-vous au coût actualisé.</translation>
    </message>
    <message>
        <source>Against %1, it never has more money tied up, so there is no rate of return.</source>
        <translation>Face à %1, ce plan n’immobilise jamais plus d’argent&#xa0;: il n’y a donc pas de taux de rendement.</translation>
    </message>
    <message>
        <source>Against %1, it does not earn its money back at any rate of return.</source>
        <translation>Face à %1, ce plan ne récupère sa mise à aucun taux de rendement.</translation>
    </message>
    <message>
        <source>Under this plan, the cash lasts %1.</source>
        <translation>Avec ce plan, la trésorerie dure %1.</translation>
    </message>
    <message>
        <source>Under this plan, the cash lasts past the horizon.</source>
        <translation>Avec ce plan, la trésorerie dure au-delà de l’horizon.</translation>
    </message>
    <message>
        <source>Staying put, it lasts %1.</source>
        <translation>Avec le statu quo, elle dure %1.</translation>
    </message>
    <message>
        <source>Staying put, it lasts past the horizon.</source>
        <translation>Avec le statu quo, elle dure au-delà de l’horizon.</translation>
    </message>
    <message>
        <source>This plan pays %1 by the end of %2, for a present cost of %3.</source>
        <translation>Ce plan décaisse %1 d’ici à fin %2, pour un coût actualisé de %3.</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Cumul</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Face à %1</translation>
    </message>
    <message>
        <source>At the year’s end</source>
        <translation>En fin d’exercice</translation>
    </message>
    <message>
        <source>This plan weighs most on the profit of %1, with %2.</source>
        <translation>Ce plan pèse le plus sur le résultat de l’exercice %1, à hauteur de %2.</translation>
    </message>
    <message>
        <source>EBITDA is the profit before interest, tax and depreciation. A negative tax is tax saved.</source>
        <translation>L’EBITDA est le résultat avant intérêts, impôts et amortissements. Un impôt négatif est une économie d’impôt.</translation>
    </message>
    <message>
        <source>Hardware is depreciated evenly, down to its resale value.</source>
        <translation>Le matériel est amorti en linéaire, jusqu’à sa valeur de revente.</translation>
    </message>
    <message>
        <source>The closing values what is left at the horizon as if it were sold and repaid, and belongs in no budget.</source>
        <translation>Le solde final valorise ce qui reste à l’horizon comme si tout était vendu et remboursé, et n’a sa place dans aucun budget.</translation>
    </message>
    <message>
        <source>This plan never needs more cash than staying put.</source>
        <translation>Ce plan ne demande jamais plus de trésorerie que le statu quo.</translation>
    </message>
    <message>
        <source>This plan needs up to %1 more cash than staying put, by %2.</source>
        <translation>Ce plan demande jusqu’à %1 de trésorerie de plus que le statu quo, d’ici au %2.</translation>
    </message>
    <message>
        <source>Staying put needs no funding beyond today’s.</source>
        <translation>Le statu quo ne demande aucun financement au-delà de l’actuel.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Face à</translation>
    </message>
    <message>
        <source>Peak funding</source>
        <translation>Besoin maximal</translation>
    </message>
    <message>
        <source>Reached on</source>
        <translation>Atteint le</translation>
    </message>
    <message>
        <source>Staying put: %1</source>
        <translation>Statu quo&#xa0;: %1</translation>
    </message>
    <message>
        <source>The verdict: %1</source>
        <translation>Le verdict&#xa0;: %1</translation>
    </message>
    <message>
        <source>The runner-up: %1</source>
        <translation>La deuxième option&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cash runs out</source>
        <translation>Trésorerie épuisée</translation>
    </message>
    <message>
        <source>This plan has no loan.</source>
        <translation>Ce plan n’a pas d’emprunt.</translation>
    </message>
    <message>
        <source>The last payment includes the %1 that is still owed at the horizon.</source>
        <translation>Le dernier paiement comprend le capital restant dû à l’horizon, soit %1.</translation>
    </message>
    <message>
        <source>Interest and fees come to %1. Borrowing takes %2 off the present cost.</source>
        <translation>Les intérêts et les frais s’élèvent à %1. L’emprunt réduit le coût actualisé de %2.</translation>
    </message>
    <message>
        <source>Interest and fees come to %1. Borrowing adds %2 to the present cost.</source>
        <translation>Les intérêts et les frais s’élèvent à %1. L’emprunt ajoute %2 au coût actualisé.</translation>
    </message>
    <message>
        <source>A loan at the market rate does not lower the present cost: what you repay is worth just what you borrow.</source>
        <translation>Un emprunt au taux du marché ne réduit pas le coût actualisé&#xa0;: ce que vous remboursez vaut exactement ce que vous empruntez.</translation>
    </message>
    <message>
        <source>No tax is saved, since there is no profit within the horizon.</source>
        <translation>Il n’y a pas d’économie d’impôt, faute de bénéfice d’ici à l’horizon.</translation>
    </message>
    <message>
        <source>The cash lasts %1 under it, and must last %2.</source>
        <translation>Avec cette option, la trésorerie dure %1, alors qu’elle doit durer %2.</translation>
    </message>
    <message>
        <source>The first purchase and its loan alone. What a sale brings is after repaying the loan. The price of an hour is without interest, space, power, staff and idle hours.</source>
        <translation>Le premier achat et son emprunt seulement. Le produit d’une vente s’entend après remboursement de l’emprunt. Le prix d’une heure est hors intérêts, espace, énergie, personnel et heures inactives.</translation>
    </message>
    <message>
        <source>If the vendors’ currency is 15% dearer, %1 wins.</source>
        <translation>Si la devise des fournisseurs est plus chère de 15&#xa0;%, %1 l’emporte.</translation>
    </message>
    <message>
        <source>If the vendors’ currency is 15% cheaper, %1 wins.</source>
        <translation>Si la devise des fournisseurs est moins chère de 15&#xa0;%, %1 l’emporte.</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>Convertir en %1</translation>
    </message>
    <message>
        <source>Every sum is converted at this rate, in pins, ranges and stresses too. You can undo it in one step.</source>
        <translation>Tous les montants sont convertis à ce taux, y compris dans les variantes, les plages et les chocs. Vous pouvez l’annuler en une seule étape.</translation>
    </message>
    <message>
        <source>One %1, in %2</source>
        <translation>1 %1, en %2</translation>
    </message>
    <message>
        <source>Change only the label</source>
        <translation>Ne changer que le libellé</translation>
    </message>
    <message>
        <source>Already typed in %1?</source>
        <translation>Déjà saisi en %1&#xa0;?</translation>
    </message>
    <message>
        <source>Fiscal year from</source>
        <translation>Début de l’exercice</translation>
    </message>
    <message>
        <source>A quote in another currency</source>
        <translation>Devis dans une autre devise</translation>
    </message>
    <message>
        <source>Loan, tax and accounts</source>
        <translation>Emprunt, impôt et comptes</translation>
    </message>
    <message>
        <source>Tax, borrowing and runway</source>
        <translation>Impôt, emprunt et autonomie</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Comparé à</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Comptes</translation>
    </message>
    <message>
        <source>Loans and tax</source>
        <translation>Emprunts et impôt</translation>
    </message>
    <message>
        <source>against</source>
        <comment>between two plans</comment>
        <translation>face à</translation>
    </message>
    <message>
        <source>Extra share of the purchase</source>
        <translation>Supplément en part de l’achat</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Subvention</translation>
    </message>
    <message>
        <source>Grant beyond the purchase</source>
        <translation>Subvention au-delà de l’achat</translation>
    </message>
    <message>
        <source>The PDF holds its inputs: open it in Rackoner to check any number.</source>
        <translation>Le PDF contient ses données&#xa0;: ouvrez-le dans Rackoner pour vérifier.</translation>
    </message>
    <message>
        <source>Prepared with Rackoner.</source>
        <translation>Préparé avec Rackoner.</translation>
    </message>
    <message>
        <source>Costs are after tax and financing.</source>
        <translation>Coûts après impôts et financement.</translation>
    </message>
    <message>
        <source>Costs are after tax.</source>
        <translation>Coûts après impôts.</translation>
    </message>
    <message>
        <source>Costs are before tax.</source>
        <translation>Coûts avant impôts.</translation>
    </message>
    <message>
        <source>Costs are before tax and financing.</source>
        <translation>Coûts avant impôts et financement.</translation>
    </message>
    <message>
        <source>Today’s costs include %1 on the bill, for “%2”.</source>
        <translation>Les coûts actuels comprennent %1 en sus de la facture, pour «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The cash on hand cannot pay what is due at signature.</source>
        <translation>La trésorerie disponible ne couvre pas ce qui est dû à la signature.</translation>
    </message>
    <message>
        <source>A grant pays %1 of the purchase.</source>
        <translation>Une subvention couvre %1 de l’achat.</translation>
    </message>
    <message numerus="yes">
        <source>Borrow %1 at %2, and repay %3 a month for %n month(s).</source>
        <translation>
            <numerusform>Emprunter %1 à %2, et rembourser %3 par mois pendant %n mois.</numerusform>
            <numerusform>Emprunter %1 à %2, et rembourser %3 par mois pendant %n mois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another %1 of the loan is due at its end.</source>
        <translation>Il reste %1 de l’emprunt à payer à son terme.</translation>
    </message>
    <message>
        <source>Only on_demand, spot, committed, leased, owned or per_token.</source>
        <translation>Seulement on_demand, spot, committed, leased, owned ou per_token.</translation>
    </message>
    <message>
        <source>Only rows with these words in their provider, GPU, model, region or source.</source>
        <translation>Seulement les lignes ayant ces mots dans le fournisseur, le GPU, le modèle, la région ou la source.</translation>
    </message>
    <message>
        <source>Add SkyPilot’s vms.csv, JSON from gpurentalprices.com, litellm’s API prices, or a table of quotes or instance types to the catalog.</source>
        <translation>Ajouter au catalogue le vms.csv de SkyPilot, le JSON de gpurentalprices.com, les prix d’API de litellm ou un tableau de devis ou de types d’instances.</translation>
    </message>
    <message>
        <source>Find a quote’s walk-away price, and what each of its terms is worth.</source>
        <translation>Trouver le prix limite d’un devis et la valeur de chacune de ses conditions.</translation>
    </message>
    <message>
        <source>The quote to negotiate.</source>
        <translation>Le devis à négocier.</translation>
    </message>
    <message>
        <source>Name the quote to negotiate, with --option.</source>
        <translation>Indiquez le devis à négocier avec --option.</translation>
    </message>
    <message>
        <source>A longer term</source>
        <translation>Une durée plus longue</translation>
    </message>
    <message>
        <source>A shorter term</source>
        <translation>Une durée plus courte</translation>
    </message>
    <message>
        <source>Less paid in advance</source>
        <translation>Moins de prépaiement</translation>
    </message>
    <message>
        <source>More paid in advance</source>
        <translation>Plus de prépaiement</translation>
    </message>
    <message>
        <source>Another ramp</source>
        <translation>Une autre montée en charge</translation>
    </message>
    <message>
        <source>A yearly step down</source>
        <translation>Une baisse annuelle</translation>
    </message>
    <message>
        <source>A lower exit fee</source>
        <translation>Des frais de sortie réduits</translation>
    </message>
    <message>
        <source>Earlier delivery</source>
        <translation>Une livraison plus tôt</translation>
    </message>
    <message>
        <source>Included storage</source>
        <translation>Du stockage inclus</translation>
    </message>
    <message>
        <source>%1 is signed and running. To negotiate its renewal, add that as a quote.</source>
        <translation>%1 est signé et en cours. Pour négocier son renouvellement, ajoutez-le comme devis.</translation>
    </message>
    <message>
        <source>API prices</source>
        <translation>Prix des API</translation>
    </message>
    <message>
        <source>212 of 224 models kept their price for a year, in litellm’s file</source>
        <translation>212 modèles sur 224 ont gardé leur prix pendant un an, dans le fichier de litellm</translation>
    </message>
    <message>
        <source>litellm’s price file</source>
        <translation>Fichier de prix de litellm</translation>
    </message>
    <message>
        <source>%1 / M tokens</source>
        <translation>%1 / M jetons</translation>
    </message>
    <message>
        <source>%1 tokens / month</source>
        <translation>%1 jetons / mois</translation>
    </message>
    <message>
        <source>Somebody has to run your own serving</source>
        <translation>Quelqu’un doit exploiter votre propre service</translation>
    </message>
    <message>
        <source>%1 API</source>
        <comment>a provider</comment>
        <translation>API %1</translation>
    </message>
    <message>
        <source>That of another language model</source>
        <translation>Celui d’un autre modèle de langage</translation>
    </message>
    <message>
        <source>InferenceX, at 50 tokens a second for each user</source>
        <translation>InferenceX, à 50 jetons par seconde et par utilisateur</translation>
    </message>
    <message>
        <source>InferenceX, at 21 tokens a second for each user</source>
        <translation>InferenceX, à 21 jetons par seconde et par utilisateur</translation>
    </message>
    <message>
        <source>InferenceX, at 111 tokens a second for each user</source>
        <translation>InferenceX, à 111 jetons par seconde et par utilisateur</translation>
    </message>
    <message>
        <source>57% of TensorRT-LLM’s full load, for about 50 tokens a second for each user</source>
        <translation>57 % de la pleine charge de TensorRT-LLM, pour environ 50 jetons par seconde et par utilisateur</translation>
    </message>
    <message>
        <source>TensorRT-LLM’s tables, at full load, where each user waits longest</source>
        <translation>Tableaux de TensorRT-LLM, à pleine charge, où chaque utilisateur attend le plus</translation>
    </message>
    <message>
        <source>Ratios in TensorRT-LLM’s tables</source>
        <translation>Rapports dans les tableaux de TensorRT-LLM</translation>
    </message>
    <message>
        <source>Price index of the API</source>
        <translation>Indice de prix de l’API</translation>
    </message>
    <message>
        <source>GPU-hours for one useful hour</source>
        <translation>Heures-GPU pour une heure utile</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Million tokens of %2 on %1</source>
        <translation>Millions de jetons de %2 sur %1</translation>
    </message>
    <message>
        <source>Price of a million tokens of %2 on %1</source>
        <translation>Prix d’un million de jetons de %2 sur %1</translation>
    </message>
    <message>
        <source>Walk-away price</source>
        <translation>Prix limite</translation>
    </message>
    <message>
        <source>Found by trial: the highest price at which the first plan costs no more than the second</source>
        <translation>Trouvé par essais : le prix le plus élevé auquel le premier plan ne coûte pas plus que le second</translation>
    </message>
    <message>
        <source>With the quote, at that price</source>
        <translation>Avec le devis, à ce prix</translation>
    </message>
    <message>
        <source>The best plan without it</source>
        <translation>Le meilleur plan sans lui</translation>
    </message>
    <message>
        <source>As quoted</source>
        <translation>Selon le devis</translation>
    </message>
    <message>
        <source>With the change</source>
        <translation>Avec la modification</translation>
    </message>
    <message>
        <source>%1: what it costs</source>
        <translation>%1 : ce que cela coûte</translation>
    </message>
    <message>
        <source>%1: what it saves</source>
        <translation>%1 : ce que cela économise</translation>
    </message>
    <message>
        <source>%1, as a difference in price</source>
        <translation>%1, en écart de prix</translation>
    </message>
    <message>
        <source>Found by trial: by how much the price can move with the change, so that the plan costs the same as quoted</source>
        <translation>Trouvé par essais : de combien le prix peut varier avec la modification pour que le plan coûte autant que selon le devis</translation>
    </message>
    <message>
        <source>The best plan with this work</source>
        <translation>Le meilleur plan avec ce travail</translation>
    </message>
    <message>
        <source>It would win at %1, against %2 now.</source>
        <translation>Elle l’emporterait à %1, contre %2 actuellement.</translation>
    </message>
    <message numerus="yes">
        <source>Prices for a term of %n month(s)</source>
        <translation>
            <numerusform>Prix pour une durée de %n mois</numerusform>
            <numerusform>Prix pour une durée de %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>Negotiation</source>
        <translation>Négociation</translation>
    </message>
    <message>
        <source>As of the export. It shows your walk-away prices, so keep it from the vendors.</source>
        <translation>À la date de l’export. Cette feuille montre vos prix limites : ne la donnez pas aux fournisseurs.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Cas</translation>
    </message>
    <message>
        <source>Saves against the quote</source>
        <translation>Économie par rapport au devis</translation>
    </message>
    <message>
        <source>As good as the quote</source>
        <translation>Équivalent au devis</translation>
    </message>
    <message>
        <source>Cost of a million tokens, as of the export</source>
        <translation>Coût d’un million de jetons, à la date de l’export</translation>
    </message>
    <message>
        <source>Tokens a month of %1</source>
        <translation>Jetons par mois de %1</translation>
    </message>
    <message>
        <source>The median for this model is %1</source>
        <translation>La médiane pour ce modèle est de %1</translation>
    </message>
    <message numerus="yes">
        <source>None of its %Ln row(s) has a GPU or a model with a price.</source>
        <translation>
            <numerusform>Sa %Ln ligne n’a ni GPU ni modèle avec un prix.</numerusform>
            <numerusform>Aucune de ses %Ln lignes n’a de GPU ou de modèle avec un prix.</numerusform>
        </translation>
    </message>
    <message>
        <source>For no language model: %1.</source>
        <translation>Sans modèle de langage : %1.</translation>
    </message>
    <message>
        <source>With an absurd price: %1.</source>
        <translation>Avec un prix aberrant : %1.</translation>
    </message>
    <message>
        <source>Prices that no model has were left out. The first: %1 would cost %2 for a million tokens.</source>
        <translation>Les prix qu’aucun modèle ne pratique ont été écartés. Le premier : %1 coûterait %2 par million de jetons.</translation>
    </message>
    <message>
        <source>Hosted API</source>
        <translation>API hébergée</translation>
    </message>
    <message>
        <source>How the GPUs, or an API’s tokens, are paid for.</source>
        <translation>Comment sont payés les GPU, ou les jetons d’une API.</translation>
    </message>
    <message>
        <source>Negotiated off the price of the GPUs, nodes or tokens.</source>
        <translation>Remise négociée sur le prix des GPU, des nœuds ou des jetons.</translation>
    </message>
    <message>
        <source>The on-demand GPUs, spot GPUs or APIs that take the peaks, in order.</source>
        <translation>Les GPU à la demande, GPU spot ou API qui prennent les pointes, dans l’ordre.</translation>
    </message>
    <message>
        <source>Tokens, input and output together, that one of the GPUs it is counted in handles on average. It gives the cost of a million tokens, and lets an API run the work.</source>
        <translation>Jetons, entrée et sortie réunies, que traite en moyenne un des GPU qui servent d’unité. Cela donne le coût d’un million de jetons et permet à une API d’assurer le travail.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>The language model that it runs. An API that offers another model gets none of this work.</source>
        <translation>Le modèle de langage utilisé. Une API qui propose un autre modèle ne reçoit rien de ce travail.</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Jetons de sortie</translation>
    </message>
    <message>
        <source>The share of all tokens that are answers. An API charges more for these.</source>
        <translation>La part de tous les jetons qui sont des réponses. Une API les facture plus cher.</translation>
    </message>
    <message>
        <source>Cached input</source>
        <translation>Entrée en cache</translation>
    </message>
    <message>
        <source>The share of input tokens that repeat an earlier request. Some APIs charge less for these.</source>
        <translation>La part des jetons d’entrée qui répètent une requête antérieure. Certaines API les facturent moins cher.</translation>
    </message>
    <message>
        <source>The language model that these prices are for. It serves only work that names the same model, or none.</source>
        <translation>Le modèle de langage auquel ces prix s’appliquent. Il ne sert que le travail qui nomme le même modèle, ou aucun.</translation>
    </message>
    <message>
        <source>Input price</source>
        <translation>Prix d’entrée</translation>
    </message>
    <message>
        <source>The price of a million tokens that you send.</source>
        <translation>Le prix d’un million de jetons que vous envoyez.</translation>
    </message>
    <message>
        <source>Cached price</source>
        <translation>Prix en cache</translation>
    </message>
    <message>
        <source>The price of a million input tokens that repeat an earlier request.</source>
        <translation>Le prix d’un million de jetons d’entrée qui répètent une requête antérieure.</translation>
    </message>
    <message>
        <source>The input price</source>
        <translation>Le prix d’entrée</translation>
    </message>
    <message>
        <source>Output price</source>
        <translation>Prix de sortie</translation>
    </message>
    <message>
        <source>The price of a million tokens that the model writes.</source>
        <translation>Le prix d’un million de jetons que le modèle écrit.</translation>
    </message>
    <message>
        <source>Trend of its prices</source>
        <translation>Tendance de ses prix</translation>
    </message>
    <message>
        <source>An API does not follow the trend of GPU prices. One model’s price rarely moves: the large falls that people quote come from changing the model.</source>
        <translation>Une API ne suit pas la tendance du prix des GPU. Le prix d’un modèle bouge rarement : les fortes baisses souvent citées viennent d’un changement de modèle.</translation>
    </message>
    <message>
        <source>%1.overflow is “%2”, but must be the id of an on_demand, spot or per_token option: %3.</source>
        <translation>%1.overflow vaut « %2 », mais doit être l’identifiant d’une option on_demand, spot ou per_token : %3.</translation>
    </message>
    <message>
        <source>%1 must be counted in the GPUs of some option, and %2 is an API, which has none.</source>
        <translation>%1 doit être compté dans les GPU d’une option, or %2 est une API, qui n’en a pas.</translation>
    </message>
    <message>
        <source>From the tokens of a month</source>
        <translation>D’après les jetons d’un mois</translation>
    </message>
    <message>
        <source>The catalog has no price for that model and API. It has these: %1.</source>
        <translation>Le catalogue n’a pas de prix pour ce modèle et cette API. Il a ceux-ci : %1.</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>Jetons par mois</translation>
    </message>
    <message>
        <source>Input and output together, such as 120b. The number of GPUs follows from this and the throughput.</source>
        <translation>Entrée et sortie réunies, par exemple 120 Md. Le nombre de GPU en découle, avec le débit.</translation>
    </message>
    <message>
        <source>Your monthly bill for GPUs, or for the API.</source>
        <translation>Votre facture mensuelle de GPU, ou de l’API.</translation>
    </message>
    <message>
        <source>The language model, if you pay an API by the token. The provider and GPU are then those that you would rent.</source>
        <translation>Le modèle de langage, si vous payez une API au jeton. Le fournisseur et le GPU sont alors ceux que vous loueriez.</translation>
    </message>
    <message>
        <source>Whose API it is, as the catalog names it.</source>
        <translation>Le fournisseur de l’API, tel que le catalogue le nomme.</translation>
    </message>
    <message>
        <source>Its tokens in a month, in place of the bill.</source>
        <translation>Ses jetons en un mois, à la place de la facture.</translation>
    </message>
    <message>
        <source>The share of all tokens that are answers.</source>
        <translation>La part de tous les jetons qui sont des réponses.</translation>
    </message>
    <message>
        <source>The share of input tokens that are cached.</source>
        <translation>La part des jetons d’entrée en cache.</translation>
    </message>
    <message>
        <source>The tokens, in and out, that one GPU would handle in a second.</source>
        <translation>Les jetons, en entrée et en sortie, qu’un GPU traiterait par seconde.</translation>
    </message>
    <message>
        <source>Give either the bill or the tokens.</source>
        <translation>Indiquez soit la facture, soit les jetons.</translation>
    </message>
    <message>
        <source>This is not for those who pay an API.</source>
        <translation>Cela ne concerne pas ceux qui paient une API.</translation>
    </message>
    <message>
        <source>The catalog has no throughput for %1 on the %2. Enter your own.</source>
        <translation>Le catalogue n’a pas de débit pour %1 sur le %2. Saisissez le vôtre.</translation>
    </message>
    <message>
        <source>An API bill that has grown</source>
        <translation>Une facture d’API qui a grossi</translation>
    </message>
    <message>
        <source>An open model on a hosted API, at $120,000 a month and growing. A cheaper API for the same model wins, and a lease of B200s is just behind. The throughput is assumed, and a better one changes the answer. See “API or GPUs” on the Fleet page.</source>
        <translation>Un modèle ouvert sur une API hébergée, à 120 000 $ par mois et en hausse. Une API moins chère pour le même modèle l’emporte, juste devant une location de B200. Le débit est une hypothèse, et un meilleur débit change la réponse. Voir « API ou GPU » sur la page Parc.</translation>
    </message>
    <message>
        <source>GPU or model</source>
        <translation>GPU ou modèle</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <comment>prices of tokens</comment>
        <translation>%1 en entrée, %2 en sortie</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <comment>a model, an API and its prices</comment>
        <translation>%1 sur %2 : %3</translation>
    </message>
    <message>
        <source>We would like to agree on %1, with the other prices lowered in proportion.</source>
        <translation>Nous souhaiterions convenir de %1, les autres prix baissant en proportion.</translation>
    </message>
    <message>
        <source>We would like to agree on %1.</source>
        <translation>Nous souhaiterions convenir de %1.</translation>
    </message>
    <message>
        <source>We would like to buy %1 at %2, to be running by %3.</source>
        <translation>Nous souhaiterions acheter %1 à %2, pour une mise en service d’ici %3.</translation>
    </message>
    <message numerus="yes">
        <source>We would like to take %1 for %n month(s) from %3, at %2.</source>
        <translation>
            <numerusform>Nous souhaiterions prendre %1 pour %n mois à partir de %3, à %2.</numerusform>
            <numerusform>Nous souhaiterions prendre %1 pour %n mois à partir de %3, à %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No price would do, since %1 is excluded (%2).</source>
        <translation>Aucun prix ne conviendrait, car %1 est exclu (%2).</translation>
    </message>
    <message>
        <source>No price would do: %1 would cost more than the alternative even if it were free.</source>
        <translation>Aucun prix ne conviendrait : même gratuit, %1 coûterait plus que l’alternative.</translation>
    </message>
    <message>
        <source>There is no walk-away price, since the price of %1 hardly changes its cost.</source>
        <translation>Il n’y a pas de prix limite, car le prix de %1 change à peine son coût.</translation>
    </message>
    <message>
        <source>There is no walk-away price, since no plan without %1 meets the requirements.</source>
        <translation>Il n’y a pas de prix limite, car aucun plan sans %1 ne remplit les exigences.</translation>
    </message>
    <message>
        <source>Walk away above %1.</source>
        <translation>Renoncez au-delà de %1.</translation>
    </message>
    <message>
        <source>Walk away above %1. That is %2 more than the quote.</source>
        <translation>Renoncez au-delà de %1. C’est %2 de plus que le devis.</translation>
    </message>
    <message>
        <source>Walk away above %1. The quote has to come down by %2.</source>
        <translation>Renoncez au-delà de %1. Le devis doit baisser de %2.</translation>
    </message>
    <message>
        <source>As quoted, at %1, its plan costs %2.</source>
        <translation>Selon le devis, à %1, son plan coûte %2.</translation>
    </message>
    <message>
        <source>As quoted, it is excluded (%1).</source>
        <translation>Selon le devis, il est exclu (%1).</translation>
    </message>
    <message>
        <source>The best plan without it, “%1”, costs %2.</source>
        <translation>Le meilleur plan sans lui, « %1 », coûte %2.</translation>
    </message>
    <message>
        <source>The best plan without it, “%1”, costs %2 if you pay the walk-away price until the move.</source>
        <translation>Le meilleur plan sans lui, « %1 », coûte %2 si vous payez le prix limite jusqu’à la migration.</translation>
    </message>
    <message>
        <source>The walk-away price is for %1.</source>
        <translation>Le prix limite vaut pour %1.</translation>
    </message>
    <message>
        <source>The walk-away price is for %1, as part of a mix.</source>
        <translation>Le prix limite vaut pour %1, dans une combinaison.</translation>
    </message>
    <message>
        <source>The walk-away price is for its part in “%1”.</source>
        <translation>Le prix limite vaut pour sa part dans « %1 ».</translation>
    </message>
    <message>
        <source>It does not tie there: just above that price, a limit rules its plan out or changes it.</source>
        <translation>Il n’y a pas d’égalité à ce prix : juste au-dessus, une limite exclut son plan ou le modifie.</translation>
    </message>
    <message>
        <source>The verdict still leaves it out, since it saves too little to be worth one more supplier.</source>
        <translation>Le verdict l’écarte malgré tout, car il économise trop peu pour justifier un fournisseur de plus.</translation>
    </message>
    <message>
        <source>Renewals are taken to start from the same price.</source>
        <translation>Les renouvellements sont supposés partir du même prix.</translation>
    </message>
    <message numerus="yes">
        <source>A term of %n month(s)</source>
        <translation>
            <numerusform>Une durée de %n mois</numerusform>
            <numerusform>Une durée de %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing paid in advance</source>
        <translation>Aucun prépaiement</translation>
    </message>
    <message>
        <source>%1 paid in advance</source>
        <translation>%1 payés d’avance</translation>
    </message>
    <message>
        <source>All GPUs from the start</source>
        <translation>Tous les GPU dès le début</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of the GPUs for the first %n month(s)</source>
        <translation>
            <numerusform>Seulement %1 des GPU pendant %n mois</numerusform>
            <numerusform>Seulement %1 des GPU les %n premiers mois</numerusform>
        </translation>
    </message>
    <message>
        <source>A price that falls by %1 each year</source>
        <translation>Un prix qui baisse de %1 par an</translation>
    </message>
    <message>
        <source>An exit fee of %1 of the remaining rent</source>
        <translation>Des frais de sortie de %1 du loyer restant</translation>
    </message>
    <message>
        <source>Delivery within %1</source>
        <translation>Livraison sous %1</translation>
    </message>
    <message>
        <source>Delivery a month earlier</source>
        <translation>Livraison un mois plus tôt</translation>
    </message>
    <message>
        <source>%1 of storage included</source>
        <translation>%1 de stockage inclus</translation>
    </message>
    <message>
        <source>A million tokens</source>
        <translation>Un million de jetons</translation>
    </message>
    <message>
        <source>A node</source>
        <translation>Un nœud</translation>
    </message>
    <message>
        <source>A GPU-hour</source>
        <translation>Une heure-GPU</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>In total</source>
        <translation>Au total</translation>
    </message>
    <message>
        <source>Your requirements rule out</source>
        <translation>Vos exigences excluent</translation>
    </message>
    <message>
        <source>Ask for these, in this order. They save</source>
        <translation>À demander, dans cet ordre. Économie</translation>
    </message>
    <message>
        <source>Give these away, in this order. They cost</source>
        <translation>À concéder, dans cet ordre. Coût</translation>
    </message>
    <message>
        <source>Worth nothing to you</source>
        <translation>Sans valeur pour vous</translation>
    </message>
    <message>
        <source>This offer has nothing to trade but its price.</source>
        <translation>Cette offre n’a rien à négocier, sauf son prix.</translation>
    </message>
    <message>
        <source>Each change is priced alone, with the plan searched afresh.</source>
        <translation>Chaque modification est chiffrée seule, avec un plan recherché à nouveau.</translation>
    </message>
    <message>
        <source>An exit fee counts only if demand may fall so far that leaving pays.</source>
        <translation>Les frais de sortie ne comptent que si la demande peut baisser au point que partir soit rentable.</translation>
    </message>
    <message>
        <source>A step down and an exit fee count only in a term of over a year.</source>
        <translation>Une baisse annuelle et des frais de sortie ne comptent que pour une durée de plus d’un an.</translation>
    </message>
    <message>
        <source>Thank you for your offer.</source>
        <translation>Merci pour votre offre.</translation>
    </message>
    <message>
        <source>We also ask for:</source>
        <translation>Nous demandons aussi :</translation>
    </message>
    <message>
        <source>In return, we could consider:</source>
        <translation>En contrepartie, nous pourrions envisager :</translation>
    </message>
    <message>
        <source>This proposal is subject to our approval and to contract.</source>
        <translation>Cette proposition est soumise à notre approbation et à la signature d’un contrat.</translation>
    </message>
    <message>
        <source>There is no counter-offer, since even half the price would leave you no room.</source>
        <translation>Il n’y a pas de contre-offre, car même la moitié du prix ne vous laisserait aucune marge.</translation>
    </message>
    <message>
        <source>An API can run only inference of the same model whose throughput is known, and there is none.</source>
        <translation>Une API ne peut assurer que l’inférence du même modèle dont le débit est connu, et il n’y en a pas.</translation>
    </message>
    <message>
        <source>%1 for a million output tokens</source>
        <translation>%1 par million de jetons de sortie</translation>
    </message>
    <message>
        <source>%1 for a million input tokens</source>
        <translation>%1 par million de jetons d’entrée</translation>
    </message>
    <message>
        <source>Stay on %1, by the token and with no term</source>
        <translation>Rester sur %1, au jeton et sans engagement</translation>
    </message>
    <message>
        <source>Use %1 from %2, by the token and with no term</source>
        <translation>Utiliser %1 à partir de %2, au jeton et sans engagement</translation>
    </message>
    <message>
        <source>Keep today’s fleet, paid by use and with no term</source>
        <translation>Garder le parc actuel, payé à l’usage et sans engagement</translation>
    </message>
    <message>
        <source>Do not renew %2, and pay by the token on %1</source>
        <translation>Ne pas renouveler %2, et payer au jeton sur %1</translation>
    </message>
    <message>
        <source>What does a million input tokens cost?</source>
        <translation>Combien coûte un million de jetons d’entrée ?</translation>
    </message>
    <message>
        <source>Is cached input cheaper, and at what price?</source>
        <translation>L’entrée en cache est-elle moins chère, et à quel prix ?</translation>
    </message>
    <message>
        <source>What does a million output tokens cost?</source>
        <translation>Combien coûte un million de jetons de sortie ?</translation>
    </message>
    <message>
        <source>Which model do you serve exactly, and at what precision?</source>
        <translation>Quel modèle servez-vous exactement, et avec quelle précision ?</translation>
    </message>
    <message>
        <source>%1 tokens at %2 a million</source>
        <translation>%1 jetons à %2 le million</translation>
    </message>
    <message>
        <source>Monthly spend</source>
        <translation>Dépense mensuelle</translation>
    </message>
    <message>
        <source>A counter-offer to copy:</source>
        <translation>Une contre-offre à copier :</translation>
    </message>
    <message>
        <source>Self-hosting is cheaper at every volume shown.</source>
        <translation>L’auto-hébergement est moins cher à tous les volumes affichés.</translation>
    </message>
    <message>
        <source>Even at %1 tokens a month, self-hosting is not cheaper.</source>
        <translation>Même à %1 jetons par mois, l’auto-hébergement n’est pas moins cher.</translation>
    </message>
    <message>
        <source>No API meets the requirements of this work.</source>
        <translation>Aucune API ne remplit les exigences de ce travail.</translation>
    </message>
    <message>
        <source>No way of self-hosting meets the requirements.</source>
        <translation>Aucune forme d’auto-hébergement ne remplit les exigences.</translation>
    </message>
    <message>
        <source>At your %1 tokens a month, a million cost %2 on %3 and %4 self-hosted.</source>
        <translation>À vos %1 jetons par mois, un million coûte %2 sur %3 et %4 en auto-hébergement.</translation>
    </message>
    <message>
        <source>A plan with both makes that %1.</source>
        <translation>Un plan avec les deux ramène cela à %1.</translation>
    </message>
    <message>
        <source>Expected cost over the horizon, against the first month’s tokens. Self-hosting counts what this work adds to the best plan, with its staff and its move.</source>
        <translation>Coût attendu sur l’horizon, selon les jetons du premier mois. L’auto-hébergement compte ce que ce travail ajoute au meilleur plan, personnel et migration compris.</translation>
    </message>
    <message>
        <source>By the token</source>
        <translation>Au jeton</translation>
    </message>
    <message>
        <source>Self-hosted</source>
        <translation>Auto-hébergé</translation>
    </message>
    <message>
        <source>The best mix of both</source>
        <translation>La meilleure combinaison</translation>
    </message>
    <message>
        <source>%1, in and out together. %2</source>
        <translation>%1, entrée et sortie réunies. %2</translation>
    </message>
    <message>
        <source>%1, in and out together, for requests of %3 in and %4 out. %2</source>
        <translation>%1, entrée et sortie réunies, pour des requêtes de %3 en entrée et %4 en sortie. %2</translation>
    </message>
    <message>
        <source>As good</source>
        <translation>Équivalent</translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation>Prix limite</translation>
    </message>
    <message>
        <source>The offer: %1</source>
        <translation>L’offre : %1</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Vous : %1</translation>
    </message>
    <message>
        <source>%1 tokens a month</source>
        <translation>%1 jetons par mois</translation>
    </message>
    <message>
        <source>What is known of it</source>
        <translation>Ce que l’on en sait</translation>
    </message>
    <message>
        <source>API or GPUs</source>
        <translation>API ou GPU</translation>
    </message>
    <message>
        <source>For a report: appendices to add, such as accounts,assumptions, or suggested, or all.</source>
        <translation>Pour un rapport : les annexes à ajouter, par exemple accounts,assumptions, ou suggested, ou all.</translation>
    </message>
    <message>
        <source>For a report: the plan to propose in place of the verdict.</source>
        <translation>Pour un rapport : le plan à proposer à la place du verdict.</translation>
    </message>
    <message>
        <source>For a report: why you propose that plan.</source>
        <translation>Pour un rapport : pourquoi vous proposez ce plan.</translation>
    </message>
    <message>
        <source>These appendices bear on the decision: %1. Add them with --appendices suggested.</source>
        <translation>Ces annexes comptent pour la décision : %1. Ajoutez-les avec --appendices suggested.</translation>
    </message>
    <message>
        <source>No work runs on %1, so there is nothing to sign.</source>
        <translation>Aucun travail ne tourne sur %1 : il n’y a rien à signer.</translation>
    </message>
    <message>
        <source>The paper proposes “%1”, and there is no such plan. Choose another.</source>
        <translation>Le rapport propose « %1 », mais ce plan n’existe pas. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The paper proposes “%1”, which the requirements exclude. Choose another plan.</source>
        <translation>Le rapport propose « %1 », que les exigences excluent. Choisissez un autre plan.</translation>
    </message>
    <message>
        <source>Cash saved</source>
        <translation>Trésorerie économisée</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Contexte</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>Prochaines étapes</translation>
    </message>
    <message>
        <source>The rules of thumb lean to the cloud, as this plan does.</source>
        <translation>Les règles empiriques penchent pour le cloud, comme ce plan.</translation>
    </message>
    <message>
        <source>Just below %1, “%2” is the cheapest.</source>
        <translation>Juste sous %1, « %2 » est le moins cher.</translation>
    </message>
    <message>
        <source>From %1, “%2” is the cheapest.</source>
        <translation>À partir de %1, « %2 » est le moins cher.</translation>
    </message>
    <message>
        <source>Costs include staff, idle GPUs, failures and the move. Payback is against staying put.</source>
        <translation>Les coûts comprennent le personnel, les GPU inutilisés, les pannes et la migration. Le retour se mesure par rapport au statu quo.</translation>
    </message>
    <message>
        <source>“As planned” is the cost if the forecast comes true. The expected cost also allows for demand being %1 lower or higher after a year.</source>
        <translation>« Comme prévu » est le coût si la prévision se réalise. Le coût attendu tient aussi compte d’une demande inférieure ou supérieure de %1 au bout d’un an.</translation>
    </message>
    <message>
        <source>Why it differs from “%1”</source>
        <translation>D’où vient l’écart avec « %1 »</translation>
    </message>
    <message>
        <source>What could lower the cost further</source>
        <translation>Ce qui pourrait encore réduire le coût</translation>
    </message>
    <message>
        <source>The lines are the GPUs that we need, and the areas under them are where we get them.</source>
        <translation>Les lignes montrent les GPU dont nous avons besoin, et les aires en dessous d’où ils viennent.</translation>
    </message>
    <message>
        <source>The workload is “%1”.</source>
        <translation>La charge est « %1 ».</translation>
    </message>
    <message>
        <source>Rings mark where two plans change places.</source>
        <translation>Les anneaux marquent où deux plans changent de place.</translation>
    </message>
    <message>
        <source>Our utilization is %1.</source>
        <translation>Notre utilisation est de %1.</translation>
    </message>
    <message>
        <source>Priced by use, our work comes to %1 a month, which can differ from our bill.</source>
        <translation>Valorisé à l’usage, notre travail revient à %1 par mois, ce qui peut différer de notre facture.</translation>
    </message>
    <message>
        <source>A training run takes %1.</source>
        <translation>Un entraînement dure %1.</translation>
    </message>
    <message>
        <source>The same plan is the cheapest at every value shown.</source>
        <translation>Le même plan est le moins cher pour toutes les valeurs affichées.</translation>
    </message>
    <message>
        <source>And this plan</source>
        <translation>Et ce plan</translation>
    </message>
    <message>
        <source>These are the trade’s rules of thumb. They are a check on the figures, and play no part in them.</source>
        <translation>Ce sont les règles empiriques du secteur. Elles servent de contrôle et n’entrent pas dans les chiffres.</translation>
    </message>
    <message>
        <source>All that you have written for the board paper, whether it is printed or not</source>
        <translation>Tout ce que vous avez écrit pour le rapport au conseil, imprimé ou non</translation>
    </message>
    <message>
        <source>We use %1 tokens a month. On “%2”, that costs %3 a month.</source>
        <translation>Nous utilisons %1 jetons par mois. Sur « %2 », cela coûte %3 par mois.</translation>
    </message>
    <message>
        <source>We use %1 on average and %2 at peak. On “%3”, that costs %4 a month with everything included.</source>
        <translation>Nous utilisons %1 en moyenne et %2 en pointe. Sur « %3 », cela coûte %4 par mois, tout compris.</translation>
    </message>
    <message>
        <source>no engineer</source>
        <translation>aucun ingénieur</translation>
    </message>
    <message>
        <source>less than one engineer</source>
        <translation>moins d’un ingénieur</translation>
    </message>
    <message numerus="yes">
        <source>about %n engineer(s)</source>
        <translation>
            <numerusform>environ %n ingénieur</numerusform>
            <numerusform>environ %n ingénieurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Running it takes %1, where today it takes %2.</source>
        <translation>Effectif nécessaire à l’exploitation : %1, contre %2 aujourd’hui.</translation>
    </message>
    <message>
        <source>The costs include a renewal in %1, which this resolution does not approve.</source>
        <translation>Les coûts comprennent un renouvellement en %1, que cette résolution n’approuve pas.</translation>
    </message>
    <message>
        <source>If “%1” is %3 and not %2, “%4” is the cheapest.</source>
        <translation>Si « %1 » vaut %3 et non %2, « %4 » est le moins cher.</translation>
    </message>
    <message>
        <source>No one guess changes which plan is the cheapest, within the range that we tried.</source>
        <translation>Dans la plage testée, aucune hypothèse ne change à elle seule le plan le moins cher.</translation>
    </message>
    <message>
        <source>Leaving the contract in %1 would cost %2 on top of what we have paid by then.</source>
        <translation>Quitter le contrat en %1 coûterait %2, en plus de ce que nous aurons déjà payé.</translation>
    </message>
    <message>
        <source>Leaving the contract in %1 would cost %2 more, but nothing that we have prepaid would come back.</source>
        <translation>Quitter le contrat en %1 coûterait %2 de plus, mais rien de ce que nous avons prépayé ne reviendrait.</translation>
    </message>
    <message>
        <source>Selling the hardware in %1 would leave %2 of the loan to repay.</source>
        <translation>Vendre le matériel en %1 laisserait %2 du prêt à rembourser.</translation>
    </message>
    <message>
        <source>Selling the hardware in %1 would bring about %2, after repaying the loan.</source>
        <translation>Vendre le matériel en %1 rapporterait environ %2, après remboursement du prêt.</translation>
    </message>
    <message>
        <source>Selling the hardware in %1 would bring about %2.</source>
        <translation>Vendre le matériel en %1 rapporterait environ %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an option and a sentence</comment>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Nothing new is signed for a term, so there is no new cost of getting out.</source>
        <translation>Aucun nouvel engagement de durée n’est signé : il n’y a donc pas de nouveau coût de sortie.</translation>
    </message>
    <message>
        <source>For that we pay a premium of %1, or %2, over the cheapest plan, “%3”.</source>
        <translation>Pour cela, nous payons un surcoût de %1, soit %2, par rapport au plan le moins cher, « %3 ».</translation>
    </message>
    <message>
        <source>It is the one plan that meets the requirements, so no simulated future has a cheaper one.</source>
        <translation>C’est le seul plan qui remplit les exigences : aucun avenir simulé n’en offre de moins cher.</translation>
    </message>
    <message>
        <source>The result is robust.</source>
        <translation>Le résultat est robuste.</translation>
    </message>
    <message>
        <source>It is a close call, so things other than cost may decide.</source>
        <translation>C’est serré : d’autres critères que le coût peuvent trancher.</translation>
    </message>
    <message>
        <source>The result is sensitive to how things turn out.</source>
        <translation>Le résultat dépend de la tournure des événements.</translation>
    </message>
    <message>
        <source>The plan is the cheapest in %1 of %2 simulated futures.</source>
        <translation>Le plan est le moins cher dans %1 des %2 avenirs simulés.</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s), discounted
As planned: %1</source>
        <translation>
            <numerusform>%n mois, actualisé
Comme prévu : %1</numerusform>
            <numerusform>%n mois, actualisé
Comme prévu : %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of it at signature</source>
        <translation>Dont %1 à la signature</translation>
    </message>
    <message>
        <source>Nothing at signature</source>
        <translation>Rien à la signature</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Premium</source>
        <translation>Surcoût</translation>
    </message>
    <message>
        <source>Against the cheapest plan</source>
        <translation>Par rapport au plan le moins cher</translation>
    </message>
    <message>
        <source>“%1” costs %2, which is %3 more.</source>
        <translation>« %1 » coûte %2, soit %3 de plus.</translation>
    </message>
    <message>
        <source>“%1” costs the same.</source>
        <translation>« %1 » coûte autant.</translation>
    </message>
    <message>
        <source>The next best quote, “%1”, costs %2 and commits %3.</source>
        <translation>Le meilleur devis suivant, « %1 », coûte %2 et engage %3.</translation>
    </message>
    <message>
        <source>Cash saved against staying put, added up over time, if the forecast comes true</source>
        <translation>Trésorerie économisée par rapport au statu quo, en cumul, si la prévision se réalise</translation>
    </message>
    <message>
        <source>The board is asked to approve this plan</source>
        <translation>Il est demandé au conseil d’approuver ce plan</translation>
    </message>
    <message>
        <source>Staying put fails our requirements (%1).</source>
        <translation>Le statu quo ne remplit pas nos exigences (%1).</translation>
    </message>
    <message>
        <source>Why this plan</source>
        <translation>Pourquoi ce plan</translation>
    </message>
    <message>
        <source>Guesses that decide</source>
        <translation>Hypothèses décisives</translation>
    </message>
    <message>
        <source>Getting out</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>✓ marks a quote or a figure of our own, and * a guess. The rest are list prices, or have no source.</source>
        <translation>✓ marque un devis ou un de nos chiffres, et * une hypothèse. Le reste est un prix catalogue, ou sans source.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a heading and its line</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>For all options</source>
        <translation>Pour toutes les options</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more workload(s).</source>
        <translation>
            <numerusform>Il y a %n autre charge.</numerusform>
            <numerusform>Il y a %n autres charges.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dearest fiscal year, %1, takes %2 in cash.</source>
        <translation>L’exercice le plus coûteux, %1, demande %2 de trésorerie.</translation>
    </message>
    <message>
        <source>Cash if the forecast comes true, not discounted, so it differs from the costs on page one. Capital is hardware bought, less hardware sold and grants. What is settled at the horizon, such as resale value, belongs in no year’s budget. Our accounts may treat a long lease as capital.</source>
        <translation>Trésorerie si la prévision se réalise, non actualisée : elle diffère donc des coûts de la première page. L’investissement est le matériel acheté, moins le matériel vendu et les subventions. Ce qui est soldé à l’horizon, comme la valeur de revente, n’entre dans aucun budget annuel. Nos comptes peuvent traiter une longue location comme un investissement.</translation>
    </message>
    <message>
        <source>Source of funds</source>
        <translation>Origine des fonds</translation>
    </message>
    <message>
        <source>Moving is the setup, and today’s bill until it ends.</source>
        <translation>La migration comprend la mise en place et la facture actuelle jusqu’à sa fin.</translation>
    </message>
    <message>
        <source>On “%1”, GPUs that do useful work take %2 of the %3.</source>
        <translation>Sur « %1 », les GPU qui font un travail utile représentent %2 des %3.</translation>
    </message>
    <message>
        <source>“%1” is not the cheapest plan, so give the board your reason for it.</source>
        <translation>« %1 » n’est pas le plan le moins cher : donnez votre raison au conseil.</translation>
    </message>
    <message>
        <source>In eight simulated futures of ten, the plan costs between %1 and %2.</source>
        <translation>Dans huit avenirs simulés sur dix, le plan coûte entre %1 et %2.</translation>
    </message>
    <message>
        <source>Each stress comes after we have signed. Demand changes in %1. When GPUs run short, there are half as many on spot, and on demand they cost a quarter more.</source>
        <translation>Chaque choc survient après la signature. La demande change en %1. En cas de pénurie, il y a moitié moins de GPU en spot, et ils coûtent un quart de plus à la demande.</translation>
    </message>
    <message>
        <source>What the figures take for granted</source>
        <translation>Ce que les chiffres tiennent pour acquis</translation>
    </message>
    <message>
        <source>Every provider is taken to deliver, and to stay in business.</source>
        <translation>Chaque fournisseur est supposé livrer et rester en activité.</translation>
    </message>
    <message>
        <source>Other risks that we see</source>
        <translation>Autres risques que nous voyons</translation>
    </message>
    <message>
        <source>Every plan under stress</source>
        <translation>Chaque plan à l’épreuve</translation>
    </message>
    <message>
        <source>Profit and cash differ, because of a purchase, a lease or tax.</source>
        <translation>Le résultat et la trésorerie diffèrent, à cause d’un achat, d’une location ou de l’impôt.</translation>
    </message>
    <message>
        <source>Another plan could well turn out cheaper.</source>
        <translation>Un autre plan pourrait bien se révéler moins cher.</translation>
    </message>
    <message>
        <source>You have pinned what-ifs.</source>
        <translation>Vous avez épinglé des variantes.</translation>
    </message>
    <message>
        <source>Failures cost enough to matter here.</source>
        <translation>Les pannes coûtent ici assez pour compter.</translation>
    </message>
    <message>
        <source>The move has a plan of its own, or is a large part of the cost.</source>
        <translation>La migration a son propre plan, ou pèse lourd dans le coût.</translation>
    </message>
    <message>
        <source>What it does to each fiscal year</source>
        <translation>L’effet sur chaque exercice</translation>
    </message>
    <message>
        <source>The alternatives</source>
        <translation>Les autres solutions</translation>
    </message>
    <message>
        <source>The risks</source>
        <translation>Les risques</translation>
    </message>
    <message>
        <source>What we assume</source>
        <translation>Nos hypothèses</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Accounts and funding</source>
        <translation>Comptes et financement</translation>
    </message>
    <message>
        <source>The simulation in detail</source>
        <translation>La simulation en détail</translation>
    </message>
    <message>
        <source>Every input</source>
        <translation>Toutes les données</translation>
    </message>
    <message>
        <source>Method and limits</source>
        <translation>Méthode et limites</translation>
    </message>
    <message>
        <source>Bare metal</source>
        <comment>glossary</comment>
        <translation>Bare metal</translation>
    </message>
    <message>
        <source>Burst</source>
        <comment>glossary</comment>
        <translation>Rafale</translation>
    </message>
    <message>
        <source>A short spell of high demand. Bursty work is either very busy or nearly idle.</source>
        <translation>Une courte période de forte demande. Un tel travail est soit très actif, soit presque à l’arrêt.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <comment>glossary</comment>
        <translation>Reprise</translation>
    </message>
    <message>
        <source>A saved copy of a training run. After a failure, the run goes on from there.</source>
        <translation>Une sauvegarde d’un entraînement. Après une panne, il reprend de là.</translation>
    </message>
    <message>
        <source>Colocation</source>
        <comment>glossary</comment>
        <translation>Colocation</translation>
    </message>
    <message>
        <source>Renting space, power and cooling for our own hardware in someone else’s data center.</source>
        <translation>La location d’espace, d’énergie et de refroidissement pour notre matériel dans le centre de données d’un tiers.</translation>
    </message>
    <message>
        <source>Committed</source>
        <comment>glossary</comment>
        <translation>Engagé</translation>
    </message>
    <message>
        <source>What we must pay once we have signed, whether or not we use the GPUs.</source>
        <translation>Ce que nous devons payer une fois le contrat signé, que nous utilisions les GPU ou non.</translation>
    </message>
    <message>
        <source>Cutover</source>
        <comment>glossary</comment>
        <translation>Bascule</translation>
    </message>
    <message>
        <source>The day from which the work runs at its new place.</source>
        <translation>Le jour à partir duquel le travail tourne à son nouvel emplacement.</translation>
    </message>
    <message>
        <source>Egress</source>
        <comment>glossary</comment>
        <translation>Trafic sortant</translation>
    </message>
    <message>
        <source>Data that leaves a provider’s network. Clouds charge for it by the gigabyte.</source>
        <translation>Les données qui quittent le réseau d’un fournisseur. Les clouds les facturent au gigaoctet.</translation>
    </message>
    <message>
        <source>Exit fee</source>
        <comment>glossary</comment>
        <translation>Frais de sortie</translation>
    </message>
    <message>
        <source>What it costs to leave a contract early, as a share of the remaining rent.</source>
        <translation>Ce que coûte la sortie anticipée d’un contrat, en part du loyer restant.</translation>
    </message>
    <message>
        <source>Expected cost</source>
        <comment>glossary</comment>
        <translation>Coût attendu</translation>
    </message>
    <message>
        <source>The present cost, averaged over a low, the planned and a high demand. Plans are ranked by it.</source>
        <translation>Le coût actualisé, en moyenne sur une demande basse, prévue et haute. Les plans sont classés selon lui.</translation>
    </message>
    <message>
        <source>Goodput</source>
        <comment>glossary</comment>
        <translation>Rendement utile</translation>
    </message>
    <message>
        <source>The share of GPU time that does useful work. The rest is lost to failures and reruns.</source>
        <translation>La part du temps de GPU qui fait un travail utile. Le reste se perd en pannes et en reprises.</translation>
    </message>
    <message>
        <source>GPU-hour</source>
        <comment>glossary</comment>
        <translation>Heure-GPU</translation>
    </message>
    <message>
        <source>One GPU for one hour, the unit of most prices. A GPU is the chip on which AI models run.</source>
        <translation>Un GPU pendant une heure, l’unité de la plupart des prix. Un GPU est la puce sur laquelle tournent les modèles d’IA.</translation>
    </message>
    <message>
        <source>Horizon</source>
        <comment>glossary</comment>
        <translation>Horizon</translation>
    </message>
    <message>
        <source>Inference</source>
        <comment>glossary</comment>
        <translation>Inférence</translation>
    </message>
    <message>
        <source>Running a finished model to answer users.</source>
        <translation>L’exécution d’un modèle achevé pour répondre aux utilisateurs.</translation>
    </message>
    <message>
        <source>Interconnect</source>
        <comment>glossary</comment>
        <translation>Interconnexion</translation>
    </message>
    <message>
        <source>The fast network between servers, which large training runs need.</source>
        <translation>Le réseau rapide entre serveurs, dont ont besoin les grands entraînements.</translation>
    </message>
    <message>
        <source>Latency</source>
        <comment>glossary</comment>
        <translation>Latence</translation>
    </message>
    <message>
        <source>The time that a request takes to get to the GPUs and back.</source>
        <translation>Le temps que met une requête pour aller aux GPU et en revenir.</translation>
    </message>
    <message>
        <source>Node</source>
        <comment>glossary</comment>
        <translation>Nœud</translation>
    </message>
    <message>
        <source>One server, usually with eight GPUs. Contracts and hardware come in whole nodes.</source>
        <translation>Un serveur, en général avec huit GPU. Contrats et matériel se comptent en nœuds entiers.</translation>
    </message>
    <message>
        <source>On demand</source>
        <comment>glossary</comment>
        <translation>À la demande</translation>
    </message>
    <message>
        <source>GPUs that are rented by the hour. They can be given back at any time, and cost the most.</source>
        <translation>Des GPU loués à l’heure. On peut les rendre à tout moment, et ce sont les plus chers.</translation>
    </message>
    <message>
        <source>Overflow</source>
        <comment>glossary</comment>
        <translation>Débordement</translation>
    </message>
    <message>
        <source>Where the work goes when our own or leased GPUs are full.</source>
        <translation>Là où va le travail quand nos GPU, achetés ou loués, sont pleins.</translation>
    </message>
    <message>
        <source>Payback</source>
        <comment>glossary</comment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>The time from which a plan has paid out no more cash than staying put.</source>
        <translation>Le moment à partir duquel un plan n’a pas décaissé plus que le statu quo.</translation>
    </message>
    <message>
        <source>Peak funding</source>
        <comment>glossary</comment>
        <translation>Besoin maximal</translation>
    </message>
    <message>
        <source>The most extra cash that a plan needs at any time.</source>
        <translation>Le plus grand supplément de trésorerie dont un plan a besoin à un moment donné.</translation>
    </message>
    <message>
        <source>Present cost</source>
        <comment>glossary</comment>
        <translation>Coût actualisé</translation>
    </message>
    <message>
        <source>All payments over the horizon in today’s money, so that later ones count for less.</source>
        <translation>Tous les paiements sur l’horizon en monnaie d’aujourd’hui, les plus tardifs comptant moins.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <comment>glossary</comment>
        <translation>Montée en charge</translation>
    </message>
    <message>
        <source>Delivery in stages, so that we pay for fewer GPUs at first.</source>
        <translation>Une livraison par étapes, pour payer moins de GPU au début.</translation>
    </message>
    <message>
        <source>Regret</source>
        <comment>glossary</comment>
        <translation>Regret</translation>
    </message>
    <message>
        <source>What a plan costs more than the one that would have been best in hindsight.</source>
        <translation>Ce qu’un plan coûte de plus que celui qui aurait été le meilleur après coup.</translation>
    </message>
    <message>
        <source>Single tenant</source>
        <comment>glossary</comment>
        <translation>Dédié</translation>
    </message>
    <message>
        <source>Hardware that no other customer shares.</source>
        <translation>Du matériel qu’aucun autre client ne partage.</translation>
    </message>
    <message>
        <source>Spot</source>
        <comment>glossary</comment>
        <translation>Spot</translation>
    </message>
    <message>
        <source>A cloud’s spare GPUs at a discount. It can take them back at any moment.</source>
        <translation>Les GPU libres d’un cloud, à prix réduit. Il peut les reprendre à tout moment.</translation>
    </message>
    <message>
        <source>Stress</source>
        <comment>glossary</comment>
        <translation>Choc</translation>
    </message>
    <message>
        <source>A test of the plan against one bad turn, such as demand halving after we have signed.</source>
        <translation>Une épreuve du plan face à un revers, comme une demande divisée par deux après la signature.</translation>
    </message>
    <message>
        <source>Token</source>
        <comment>glossary</comment>
        <translation>Jeton</translation>
    </message>
    <message>
        <source>A piece of a word. Hosted language models are priced by the million tokens.</source>
        <translation>Un morceau de mot. Les modèles de langage hébergés se facturent au million de jetons.</translation>
    </message>
    <message>
        <source>Utilization</source>
        <comment>glossary</comment>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>Average demand as a share of peak demand. At 50%, GPUs bought for the peak are half idle.</source>
        <translation>La demande moyenne en part de la pointe. À 50 %, des GPU achetés pour la pointe sont à moitié inutilisés.</translation>
    </message>
    <message>
        <source>Workload</source>
        <comment>glossary</comment>
        <translation>Charge</translation>
    </message>
    <message>
        <source>One kind of work for the GPUs, such as training or inference.</source>
        <translation>Un type de travail pour les GPU, comme l’entraînement ou l’inférence.</translation>
    </message>
    <message>
        <source>which costs %1</source>
        <translation>statu quo : %1</translation>
    </message>
    <message>
        <source>Staying put costs %1 more than this plan.</source>
        <translation>Le statu quo coûte %1 de plus que ce plan.</translation>
    </message>
    <message>
        <source>If the forecast comes true, it saves %1 in cash until the signed term or the horizon ends.</source>
        <translation>Si la prévision se réalise, il économise %1 de trésorerie jusqu’à la fin du contrat ou de l’horizon.</translation>
    </message>
    <message>
        <source>%1 owed later</source>
        <translation>%1 dus ensuite</translation>
    </message>
    <message>
        <source>The rules of thumb favour owning over leasing, given the scale, the utilization, the team and the facility.</source>
        <translation>Les règles empiriques préfèrent l’achat à la location, vu la taille, l’utilisation, l’équipe et les locaux.</translation>
    </message>
    <message>
        <source>The rules of thumb favour leasing over owning, which would take: %1.</source>
        <translation>Les règles empiriques préfèrent la location à l’achat, qui demanderait : %1.</translation>
    </message>
    <message>
        <source>All costs are after tax at %1, which an accountant should confirm.</source>
        <translation>Tous les coûts sont après impôt à %1, ce qu’un comptable devrait confirmer.</translation>
    </message>
    <message>
        <source>Each loan is taken to be at the market rate, so that only its fee adds to the cost. Interest rates can be compared only with a borrowing rate.</source>
        <translation>Chaque prêt est supposé au taux du marché, si bien que seuls ses frais s’ajoutent au coût. Les taux ne se comparent qu’avec un taux d’emprunt.</translation>
    </message>
    <message>
        <source>Immediate delivery</source>
        <translation>Livraison immédiate</translation>
    </message>
    <message>
        <source>%1 for the %2</source>
        <comment>a price and a GPU model</comment>
        <translation>%1 pour le %2</translation>
    </message>
    <message>
        <source>Price: %1.</source>
        <translation>Prix : %1.</translation>
    </message>
    <message numerus="yes">
        <source>Sum not to exceed: %1 in the first %n month(s), which is %2 for all costs plus a contingency of %3.</source>
        <translation>
            <numerusform>Montant maximal : %1 sur %n mois, soit %2 pour tous les coûts plus une marge pour aléas de %3.</numerusform>
            <numerusform>Montant maximal : %1 sur les %n premiers mois, soit %2 pour tous les coûts plus une marge pour aléas de %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>the vendor of “%1”</source>
        <translation>le fournisseur de « %1 »</translation>
    </message>
    <message>
        <source>a vendor still to be chosen</source>
        <translation>un fournisseur restant à choisir</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no counterparty</comment>
        <translation>aucun</translation>
    </message>
    <message>
        <source>the chief financial officer</source>
        <translation>le directeur financier</translation>
    </message>
    <message numerus="yes">
        <source>We review this decision within %n month(s).</source>
        <translation>
            <numerusform>Nous réexaminons cette décision d’ici %n mois.</numerusform>
            <numerusform>Nous réexaminons cette décision d’ici %n mois.</numerusform>
        </translation>
    </message>
    <message>
        <source>We get a written quote at that price or less.</source>
        <translation>Nous obtenons un devis écrit à ce prix ou moins.</translation>
    </message>
    <message>
        <source>The contract matches the quote.</source>
        <translation>Le contrat est conforme au devis.</translation>
    </message>
    <message>
        <source>A test on our own work confirms the speed of the GPUs.</source>
        <translation>Un essai sur notre propre travail confirme la vitesse des GPU.</translation>
    </message>
    <message>
        <source>Counsel confirms that the plan meets the requirement “%1”.</source>
        <translation>Le service juridique confirme que le plan remplit l’exigence « %1 ».</translation>
    </message>
    <message>
        <source>Counterparty: %1.</source>
        <translation>Cocontractant : %1.</translation>
    </message>
    <message>
        <source>Who may sign: %1.</source>
        <translation>Signataire autorisé : %1.</translation>
    </message>
    <message>
        <source>Conditions: %1</source>
        <translation>Conditions : %1</translation>
    </message>
    <message>
        <source>The plan, its dates or its sum have changed since you wrote the resolution. Check your wording in the board report’s settings.</source>
        <translation>Le plan, ses dates ou son montant ont changé depuis que vous avez rédigé la résolution. Vérifiez votre texte dans les réglages du rapport.</translation>
    </message>
    <message>
        <source>How far prices and delays could be off is assumed, and not measured.</source>
        <translation>L’écart possible des prix et des délais est supposé, et non mesuré.</translation>
    </message>
    <message>
        <source>For some inputs, how far they could be off is assumed, and not measured.</source>
        <translation>Pour certaines données, l’écart possible est supposé, et non mesuré.</translation>
    </message>
    <message>
        <source>Reruns waste %2 of the hours on %1</source>
        <translation>Les reprises gâchent %2 des heures sur %1</translation>
    </message>
    <message>
        <source>%1 GPUs, and %2 at peak</source>
        <translation>%1 GPU, %2 en pointe</translation>
    </message>
    <message>
        <source>Spend stays the same, so a lower utilization means a higher peak.</source>
        <translation>La dépense reste la même : moins d’utilisation signifie une pointe plus haute.</translation>
    </message>
    <message>
        <source>The peak stays the same, so a lower utilization means less spend.</source>
        <translation>La pointe reste la même : moins d’utilisation signifie moins de dépense.</translation>
    </message>
    <message>
        <source>Utilization stays the same, so more spend means a higher peak.</source>
        <translation>L’utilisation reste la même : plus de dépense signifie une pointe plus haute.</translation>
    </message>
    <message>
        <source>Everything else stays the same.</source>
        <translation>Tout le reste ne change pas.</translation>
    </message>
    <message>
        <source>Expected cost of a useful GPU-hour, at the same utilization</source>
        <translation>Coût attendu d’une heure-GPU utile, à utilisation égale</translation>
    </message>
    <message>
        <source>Expected cost, discounted, at the same peak</source>
        <translation>Coût attendu, actualisé, à pointe égale</translation>
    </message>
    <message>
        <source>Expected cost of the same work, discounted, at the same spend</source>
        <translation>Coût attendu du même travail, actualisé, à dépense égale</translation>
    </message>
    <message>
        <source>Present cost of a useful GPU-hour, at the same utilization</source>
        <translation>Coût actualisé d’une heure-GPU utile, à utilisation égale</translation>
    </message>
    <message>
        <source>Present (discounted) cost, at the same spend</source>
        <translation>Coût actualisé, à dépense égale</translation>
    </message>
    <message>
        <source>Present (discounted) cost of the same work, at the same spend</source>
        <translation>Coût actualisé du même travail, à dépense égale</translation>
    </message>
    <message>
        <source>Present (discounted) cost, at the same peak</source>
        <translation>Coût actualisé, à pointe égale</translation>
    </message>
    <message>
        <source>What could happen</source>
        <translation>Ce qui pourrait arriver</translation>
    </message>
    <message>
        <source>The plan then costs</source>
        <translation>Le plan coûte alors</translation>
    </message>
    <message>
        <source>Cheapest then</source>
        <translation>Le moins cher alors</translation>
    </message>
    <message>
        <source>By</source>
        <translation>De</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>Ce plan</translation>
    </message>
    <message>
        <source>In the case “%1”, the plan costs %2, which is %3 more than “%4” would.</source>
        <translation>Dans le cas « %1 », le plan coûte %2, soit %3 de plus que « %4 ».</translation>
    </message>
    <message>
        <source>That is also the dearest case, at %1 above the plan.</source>
        <translation>C’est aussi le cas le plus coûteux, à %1 au-dessus du plan.</translation>
    </message>
    <message>
        <source>The dearest case, “%1”, adds %2 and brings the cost to %3.</source>
        <translation>Le cas le plus coûteux, « %1 », ajoute %2 et porte le coût à %3.</translation>
    </message>
    <message>
        <source>An API and self-hosting can be compared only for the same model, at the same precision and speed.</source>
        <translation>Une API et l’auto-hébergement ne se comparent que pour le même modèle, à précision et vitesse égales.</translation>
    </message>
    <message>
        <source>One %1 is taken to do the work of %2, which only a test on the real work can confirm.</source>
        <translation>Un %1 est supposé faire le travail de %2, ce que seul un essai sur le travail réel peut confirmer.</translation>
    </message>
    <message numerus="yes">
        <source>The hardware has %n month(s) of service left at the horizon, and is valued as if it stays in use.</source>
        <translation>
            <numerusform>Il reste %n mois de service au matériel à l’horizon, et il est évalué comme s’il restait en usage.</numerusform>
            <numerusform>Il reste %n mois de service au matériel à l’horizon, et il est évalué comme s’il restait en usage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The contract runs %n month(s) longer than this plan. If the GPUs are not needed then, it costs %1 more.</source>
        <translation>
            <numerusform>Le contrat dure %n mois de plus que ce plan. Si les GPU ne servent plus alors, il coûte %1 de plus.</numerusform>
            <numerusform>Le contrat dure %n mois de plus que ce plan. Si les GPU ne servent plus alors, il coûte %1 de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The typed choices of overflow, work and month cost %1. There is a cheaper plan if they are left open.</source>
        <translation>Les choix saisis de débordement, de travail et de mois coûtent %1. Il existe un plan moins cher s’ils restent ouverts.</translation>
    </message>
    <message>
        <source>Pays back after %1</source>
        <translation>Remboursé après %1</translation>
    </message>
    <message>
        <source>Saved by %1</source>
        <translation>Économisé au %1</translation>
    </message>
    <message>
        <source>Appendix: %1</source>
        <translation>Annexe : %1</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Appendices</source>
        <translation>Annexes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a word and its meaning</comment>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>The rules of thumb lean to leased or owned GPUs, as this plan does.</source>
        <translation>Les règles empiriques penchent pour des GPU loués ou achetés, comme ce plan.</translation>
    </message>
    <message>
        <source>The runner-up’s price is a guess.</source>
        <translation>Le prix de la deuxième option est une hypothèse.</translation>
    </message>
    <message>
        <source>Whole servers that nobody else uses, leased for a fixed term or owned.</source>
        <translation>Des serveurs entiers que personne d’autre n’utilise, loués pour une durée fixe ou achetés.</translation>
    </message>
    <message>
        <source>newly committed</source>
        <translation>nouvel engagement</translation>
    </message>
    <message>
        <source>It would not be the cheapest anyway.</source>
        <translation>Elle ne serait de toute façon pas la moins chère.</translation>
    </message>
    <message>
        <source>Keep today’s fleet as it is</source>
        <translation>Garder le parc actuel tel quel</translation>
    </message>
    <message>
        <source>%1 on “%2”</source>
        <comment>a price and an option</comment>
        <translation>%1 sur « %2 »</translation>
    </message>
    <message>
        <source>It covers the order and the move. Staff and whatever is billed by use come on top.</source>
        <translation>Il couvre la commande et la migration. Le personnel et tout ce qui est facturé à l’usage s’y ajoutent.</translation>
    </message>
    <message>
        <source>The grant is awarded.</source>
        <translation>La subvention est accordée.</translation>
    </message>
    <message>
        <source>The loan is agreed on these terms.</source>
        <translation>Le prêt est conclu à ces conditions.</translation>
    </message>
    <message>
        <source>Self-hosting all of it pays from about %1 tokens a month.</source>
        <translation>Tout héberger soi-même est rentable à partir d’environ %1 jetons par mois.</translation>
    </message>
    <message>
        <source>The verdict rests on a guess: “%1” is %2. If it were %3, %4 would win.</source>
        <translation>Le verdict repose sur une hypothèse : « %1 » vaut %2. À %3, %4 l’emporterait.</translation>
    </message>
    <message>
        <source>Paying twice while the work moves</source>
        <translation>Double paiement pendant la migration</translation>
    </message>
    <message>
        <source>Rent owed on running contracts</source>
        <translation>Loyers dus sur les contrats en cours</translation>
    </message>
    <message>
        <source>The export lacks the rows that cancel the list price of hours under a savings plan, so those hours are counted at the plan’s price. Any part of the plan that went unused may be missing too.</source>
        <translation>L’export ne contient pas les lignes qui annulent le prix catalogue des heures couvertes par un Savings Plan : ces heures sont donc comptées au prix du plan. La part inutilisée du plan peut aussi manquer.</translation>
    </message>
    <message>
        <source>Signed. The plan cost %1, and %2 is still to pay. What is paid at signature no longer counts, and prices are now fixed as typed.</source>
        <translation>Signé. Le plan coûtait %1, et il reste %2 à payer. Ce qui est payé à la signature ne compte plus, et les prix sont désormais fixés tels que saisis.</translation>
    </message>
    <message>
        <source>This plan costs %1 more than staying put.</source>
        <translation>Ce plan coûte %1 de plus que le statu quo.</translation>
    </message>
    <message>
        <source>If the forecast comes true, it takes %1 more cash until the signed term or the horizon ends.</source>
        <translation>Si la prévision se réalise, il demande %1 de trésorerie en plus jusqu’à la fin du contrat ou de l’horizon.</translation>
    </message>
    <message>
        <source>Contracts that are already running still owe %1.</source>
        <translation>Il reste %1 à payer sur les contrats déjà en cours.</translation>
    </message>
    <message>
        <source>Newly committed</source>
        <translation>Nouvel engagement</translation>
    </message>
    <message>
        <source>Sum not to exceed: %1, which is %2 at that price plus a contingency of %3.</source>
        <translation>Montant à ne pas dépasser : %1, soit %2 à ce prix plus une marge pour imprévus de %3.</translation>
    </message>
    <message>
        <source>With the peaks left on an API, it already pays at %1.</source>
        <translation>En laissant les pointes à une API, c’est déjà rentable à %1.</translation>
    </message>
    <message>
        <source>The costs expect the price of %1 to follow the market until it is signed, from %2 to %3.</source>
        <translation>Les coûts supposent que le prix de %1 suit le marché jusqu’à la signature, de %2 à %3.</translation>
    </message>
    <message>
        <source>Self-hosting all pays</source>
        <translation>Tout auto-héberger est rentable</translation>
    </message>
    <message>
        <source>Uncertain demand</source>
        <translation>Demande incertaine</translation>
    </message>
    <message>
        <source>“%1” can take its GPUs back at any moment, so the cost allows for losing %2 of the hours there.</source>
        <translation>« %1 » peut reprendre ses GPU à tout moment : le coût prévoit donc d’y perdre %2 des heures.</translation>
    </message>
    <message>
        <source>That plan runs %1 of the work on %2.</source>
        <translation>Ce plan exécute %1 du travail sur %2.</translation>
    </message>
    <message>
        <source>Full-time engineers to run its plan</source>
        <translation>Ingénieurs à plein temps pour exploiter son plan</translation>
    </message>
    <message>
        <source>“Data and fees” rests on assumed storage and egress, and on no bill of yours. Type your own under Options, All inputs.</source>
        <translation>« Données et frais » repose sur un stockage et un trafic sortant supposés, et non sur votre facture. Saisissez les vôtres sous Options, Tous les paramètres.</translation>
    </message>
    <message>
        <source>A price that falls by a further %1 each year, on top of the quoted steps</source>
        <translation>Un prix qui baisse de %1 de plus chaque année, en plus des paliers proposés</translation>
    </message>
    <message>
        <source>Give up %1 early, and keep the rest</source>
        <translation>Abandonner %1 par anticipation et garder le reste</translation>
    </message>
    <message>
        <source>%1 at first</source>
        <translation>%1 au début</translation>
    </message>
    <message numerus="yes">
        <source>%1 after %n month(s)</source>
        <translation>
            <numerusform>%1 après %n mois</numerusform>
            <numerusform>%1 après %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>Of that price, we pay %1.</source>
        <translation>De ce prix, nous payons %1.</translation>
    </message>
    <message>
        <source>Of the GPUs, we take and pay for %1.</source>
        <translation>Parmi les GPU, nous prenons et payons %1.</translation>
    </message>
    <message>
        <source>%1 later, if renewed</source>
        <translation>%1 ensuite, si renouvelé</translation>
    </message>
</context>
<context>
    <name>rackoner::AccountsView</name>
    <message>
        <source>By fiscal year</source>
        <translation>Par exercice</translation>
    </message>
    <message>
        <source>Click any sum to see its formula</source>
        <translation>Cliquez sur un montant pour voir sa formule</translation>
    </message>
    <message>
        <source>Your accounts</source>
        <translation>Votre comptabilité</translation>
    </message>
    <message>
        <source>Leases are discounted at the borrowing rate or, without one, at the discount rate</source>
        <translation>Les locations sont actualisées au taux d’emprunt ou, à défaut, au taux d’actualisation</translation>
    </message>
    <message>
        <source>Which contracts are leases</source>
        <translation>Quels contrats sont des locations</translation>
    </message>
    <message>
        <source>Bare metal for over 12 months probably is, and a savings plan is not. Ask your accountant</source>
        <translation>Le bare metal sur plus de 12 mois en est sans doute une, un plan d’économies non. Consultez votre comptable</translation>
    </message>
</context>
<context>
    <name>rackoner::AdoptionForm</name>
    <message>
        <source>Where the demand goes</source>
        <translation>Destination de la demande</translation>
    </message>
    <message>
        <source>Replace the demand of %1</source>
        <translation>Remplacer la demande de %1</translation>
    </message>
    <message>
        <source>Within a day, use is</source>
        <translation>Usage dans la journée</translation>
    </message>
    <message>
        <source>The GPUs were paid for</source>
        <translation>Mode de paiement des GPU</translation>
    </message>
    <message>
        <source>A GPU-hour’s price under the commitment</source>
        <translation>Prix d’une heure-GPU sous l’engagement</translation>
    </message>
    <message>
        <source>The commitment’s last month</source>
        <translation>Dernier mois de l’engagement</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
</context>
<context>
    <name>rackoner::BillView</name>
    <message>
        <source>The first month’s bill</source>
        <translation>La facture du premier mois</translation>
    </message>
    <message>
        <source>What ends when</source>
        <translation>Les échéances</translation>
    </message>
    <message>
        <source>Solid: signed or paid for. Pale: renewed if you stay put. Hatched: paid by the hour</source>
        <translation>Plein : signé ou payé. Pâle : renouvelé dans le statu quo. Hachuré : payé à l’heure</translation>
    </message>
    <message>
        <source>What providers, colocation and power would invoice if you stay put. Staff and what was paid earlier are not in it</source>
        <translation>Ce que factureraient fournisseurs, colocation et électricité dans le statu quo. Le personnel et ce qui a déjà été payé n’y sont pas</translation>
    </message>
</context>
<context>
    <name>rackoner::BriefDialog</name>
    <message>
        <source>Copy for outsiders</source>
        <translation>Copie pour des tiers</translation>
    </message>
    <message>
        <source>This tells a vendor or a landlord what you need. Tick an option to add its size and term, without its name. Then tick any of its prices that they may see.</source>
        <translation>Ce document dit à un fournisseur ou à un bailleur ce qu’il vous faut. Cochez une option pour ajouter sa taille et sa durée, sans son nom. Cochez ensuite les prix qu’il peut voir.</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Enregistrer le PDF…</translation>
    </message>
    <message>
        <source>The PDF holds what you see here, and nothing else.</source>
        <translation>Le PDF contient ce que vous voyez ici, et rien d’autre.</translation>
    </message>
</context>
<context>
    <name>rackoner::CashView</name>
    <message>
        <source>Why they differ</source>
        <translation>Pourquoi ils diffèrent</translation>
    </message>
    <message>
        <source>What an owned hour really costs</source>
        <translation>Le vrai coût d’une heure sur son propre matériel</translation>
    </message>
    <message>
        <source>From the naive figure to the cost of a useful GPU-hour</source>
        <translation>Du chiffre naïf au coût d’une heure-GPU utile</translation>
    </message>
    <message>
        <source>In present cost. Click a step to see how it comes about</source>
        <translation>En coût actualisé. Cliquez sur une étape pour voir d’où elle vient</translation>
    </message>
    <message>
        <source>Month by month</source>
        <translation>Mois par mois</translation>
    </message>
    <message>
        <source>Cash, not discounted. An order is paid as the month before it ends, and the last month includes the closing. Click any sum to see its formula</source>
        <translation>Décaissements non actualisés. Une commande est payée à la fin du mois qui la précède, et le dernier mois comprend le solde final. Cliquez sur un montant pour voir sa formule</translation>
    </message>
</context>
<context>
    <name>rackoner::CatalogView</name>
    <message>
        <source>Prices</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>GPUs, providers and tiers</source>
        <translation>GPU, fournisseurs et niveaux</translation>
    </message>
    <message>
        <source>Instance types</source>
        <translation>Types d’instance</translation>
    </message>
    <message>
        <source>Search providers and sources</source>
        <translation>Rechercher fournisseurs et sources</translation>
    </message>
    <message>
        <source>Any GPU</source>
        <translation>Tout GPU</translation>
    </message>
    <message>
        <source>Any region</source>
        <translation>Toute région</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Tout type</translation>
    </message>
    <message>
        <source>Any compliance</source>
        <translation>Toute conformité</translation>
    </message>
    <message>
        <source>Add your own quote…</source>
        <translation>Ajouter votre devis…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Import prices</source>
        <translation>Importer des prix</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Check against the catalog…</source>
        <translation>Comparer au catalogue…</translation>
    </message>
    <message>
        <source>Add as an option</source>
        <translation>Ajouter comme option</translation>
    </message>
    <message numerus="yes">
        <source>%n price(s). An option made from one also gets estimates for storage, staff and reliability, each with its source.</source>
        <translation>
            <numerusform>%n prix. Une option créée à partir d’un prix reçoit aussi des estimations de stockage, de personnel et de fiabilité, chacune avec sa source.</numerusform>
            <numerusform>%n prix. Une option créée à partir d’un prix reçoit aussi des estimations de stockage, de personnel et de fiabilité, chacune avec sa source.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Ajouter une option</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Delete all imported prices</source>
        <translation>Supprimer tous les prix importés</translation>
    </message>
    <message>
        <source>Delete the quote from %1?</source>
        <translation>Supprimer le devis de %1&#xa0;?</translation>
    </message>
    <message>
        <source>This cannot be undone. Options that were made from it stay as they are.</source>
        <translation>Cette action est irréversible. Les options qui en sont issues restent inchangées.</translation>
    </message>
    <message>
        <source>%1 is now an option. Its inputs are under “All inputs”.</source>
        <translation>%1 est maintenant une option. Ses données sont sous « Tous les paramètres ».</translation>
    </message>
</context>
<context>
    <name>rackoner::Chart</name>
    <message>
        <source>Show the Chart as a Table</source>
        <translation>Afficher le graphique en tableau</translation>
    </message>
</context>
<context>
    <name>rackoner::ChartCard</name>
    <message>
        <source>Cumulative cash</source>
        <translation>Décaissements cumulés</translation>
    </message>
    <message>
        <source>Cost by line</source>
        <translation>Coût par poste</translation>
    </message>
    <message>
        <source>Demand against capacity</source>
        <translation>Demande et capacité</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Spend cannot move while the price paid is 0</source>
        <translation>La dépense ne peut pas varier tant que le prix payé est de 0</translation>
    </message>
    <message>
        <source>From now, not discounted. The last step settles what is left</source>
        <translation>À partir d’aujourd’hui, sans actualisation. La dernière marche solde ce qui reste</translation>
    </message>
    <message>
        <source>Present cost. The grey lines are the ghost, “%1”</source>
        <translation>Coût actualisé. Les lignes grises sont le filigrane, «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Present cost. GPU-hours are useful, lost to reruns, or idle</source>
        <translation>Coût actualisé. Les heures-GPU sont utiles, perdues en réexécutions, ou inactives</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Mise à jour…</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n option(s)</source>
        <translation>
            <numerusform>%1 sur %n option</numerusform>
            <numerusform>%1 sur %n options</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1 at %2</source>
        <translation>Avec %1 à %2</translation>
    </message>
    <message>
        <source>The plan over time</source>
        <translation>Le plan dans le temps</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a plan, and how to read its chart</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Cash saved against today</source>
        <translation>Économie de trésorerie</translation>
    </message>
    <message>
        <source>Added up over time, as planned and not discounted</source>
        <translation>En cumul, comme prévu et sans actualisation</translation>
    </message>
</context>
<context>
    <name>rackoner::ColumnPreview</name>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>What “%1” holds</source>
        <translation>Contenu de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Non utilisée</translation>
    </message>
</context>
<context>
    <name>rackoner::ComparePage</name>
    <message>
        <source>Take the files away</source>
        <translation>Retirer les fichiers</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Ajouter un fichier…</translation>
    </message>
    <message>
        <source>Verdicts, and the inputs that differ</source>
        <translation>Verdicts, et paramètres qui diffèrent</translation>
    </message>
    <message>
        <source>Compare with a scenario</source>
        <translation>Comparer avec un scénario</translation>
    </message>
    <message>
        <source>What each difference is worth</source>
        <translation>Ce que vaut chaque différence</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Impossible d’ouvrir le fichier.</translation>
    </message>
    <message>
        <source>Pin a what-if under the sliders, or add a file, to compare with.</source>
        <translation>Pour comparer, épinglez une variante sous les curseurs, ou ajoutez un fichier.</translation>
    </message>
    <message>
        <source>Inputs that differ</source>
        <translation>Paramètres qui diffèrent</translation>
    </message>
    <message>
        <source>Each case has its options sized afresh. To sign for one demand and meet another, add a stress on the Risk page.</source>
        <translation>Les options sont redimensionnées dans chaque cas. Pour une demande qui change après la signature, ajoutez un choc dans la page Risque.</translation>
    </message>
</context>
<context>
    <name>rackoner::CostBars</name>
    <message>
        <source>%1: %2 present cost</source>
        <translation>%1&#xa0;: %2 de coût actualisé</translation>
    </message>
</context>
<context>
    <name>rackoner::CrashRecovery</name>
    <message>
        <source>Unsaved work would not survive a crash, so save often. %1</source>
        <translation>Le travail non enregistré ne survivrait pas à un plantage&#xa0;: enregistrez souvent. %1</translation>
    </message>
</context>
<context>
    <name>rackoner::DemandView</name>
    <message>
        <source>Average GPUs by hour of the week</source>
        <translation>GPU moyens par heure de la semaine</translation>
    </message>
    <message>
        <source>GPUs by share of the time</source>
        <translation>GPU par part du temps</translation>
    </message>
    <message>
        <source>GPUs over time</source>
        <translation>GPU au fil du temps</translation>
    </message>
</context>
<context>
    <name>rackoner::Document</name>
    <message>
        <source>scenario</source>
        <comment>a file name</comment>
        <translation>scénario</translation>
    </message>
    <message>
        <source>Your spend stays at %1 a month, so with this discount it buys %2 and not %3. To keep the GPUs instead, undo this and switch the padlock to “Same peak”.</source>
        <translation>Votre dépense reste à %1 par mois : avec cette remise, elle achète %2 et non %3. Pour garder plutôt le nombre de GPU, annulez et réglez le cadenas sur « Pointe fixe ».</translation>
    </message>
</context>
<context>
    <name>rackoner::ExplainDialog</name>
    <message>
        <source>Explain this number</source>
        <translation>Expliquer ce nombre</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>How it comes about</source>
        <translation>Comment il s’obtient</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Click a row to open it. Inputs are blue: click one to edit it.</source>
        <translation>Cliquez sur une ligne pour l’ouvrir. Les paramètres sont en bleu&#xa0;: cliquez sur l’un d’eux pour le modifier.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a number’s name and its value</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>rackoner::ExportActions</name>
    <message>
        <source>Printing the board report…</source>
        <translation>Impression du rapport au conseil…</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>Écriture de «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» est enregistré.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>L’ouvrir</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>L’export a échoué.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save the board report</source>
        <translation>Enregistrer le rapport au conseil</translation>
    </message>
    <message>
        <source>Export the workbook</source>
        <translation>Exporter le classeur</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Classeurs Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Export the ledger</source>
        <translation>Exporter l’échéancier</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tableaux CSV (*.csv)</translation>
    </message>
    <message>
        <source>Save the copy for outsiders</source>
        <translation>Enregistrer la copie pour des tiers</translation>
    </message>
    <message>
        <source>GPU requirements</source>
        <comment>a file name</comment>
        <translation>Besoins en GPU</translation>
    </message>
    <message>
        <source>Should your notes go into the workbook?</source>
        <translation>Vos notes doivent-elles figurer dans le classeur&#xa0;?</translation>
    </message>
    <message>
        <source>It always holds every input and price. These would go with them:</source>
        <translation>Il contient toujours toutes les données et tous les prix. S’y ajouteraient&#xa0;:</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Les omettre</translation>
    </message>
    <message>
        <source>Include Them</source>
        <translation>Les inclure</translation>
    </message>
</context>
<context>
    <name>rackoner::FileActions</name>
    <message>
        <source>Restore a revision</source>
        <translation>Restaurer une révision</translation>
    </message>
    <message>
        <source>The file is saved, but the library has no revision of it. %1</source>
        <translation>Le fichier est enregistré, mais la bibliothèque n’en a pas de révision. %1</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>Ouvrir un scénario</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Impossible d’ouvrir le fichier.</translation>
    </message>
    <message>
        <source>This is the scenario from the report “%1”. Saving it makes a new file.</source>
        <translation>Voici le scénario du rapport «&#xa0;%1&#xa0;». L’enregistrer crée un nouveau fichier.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Les afficher</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Enregistrer le scénario</translation>
    </message>
    <message>
        <source>“%1” has changed on disk.</source>
        <translation>«&#xa0;%1&#xa0;» a changé sur le disque.</translation>
    </message>
    <message>
        <source>Something else has written to it since you opened or saved it. Overwriting it loses those changes.</source>
        <translation>Ce fichier a été modifié par ailleurs depuis que vous l’avez ouvert ou enregistré. L’écraser fera perdre ces modifications.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Écraser</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The scenario could not be saved.</source>
        <translation>Le scénario n’a pas pu être enregistré.</translation>
    </message>
    <message>
        <source>Save the changes to this scenario?</source>
        <translation>Enregistrer les modifications de ce scénario&#xa0;?</translation>
    </message>
    <message>
        <source>They are lost unless you save them.</source>
        <translation>Elles seront perdues si vous ne les enregistrez pas.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Rackoner did not close properly. This is your unsaved work from %1.</source>
        <translation>Rackoner ne s’est pas fermé correctement. Voici votre travail non enregistré (%1).</translation>
    </message>
    <message>
        <source>Rackoner did not close properly, and has unsaved work from %1.</source>
        <translation>Rackoner ne s’est pas fermé correctement, et a conservé du travail non enregistré (%1).</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Le restaurer</translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) in this file seem to be misspelt.</source>
        <translation>
            <numerusform>%n clé de ce fichier semble mal orthographiée.</numerusform>
            <numerusform>%n clés de ce fichier semblent mal orthographiées.</numerusform>
        </translation>
    </message>
    <message>
        <source>A misspelt key counts for nothing, which can change the verdict. The file changes only when you save.</source>
        <translation>Une clé mal orthographiée ne compte pas, ce qui peut changer le verdict. Le fichier ne change qu’à l’enregistrement.</translation>
    </message>
    <message>
        <source>Correct and Open</source>
        <translation>Corriger et ouvrir</translation>
    </message>
    <message>
        <source>Open Uncorrected</source>
        <translation>Ouvrir sans corriger</translation>
    </message>
    <message>
        <source>Some keys in this file need a look. They are kept when you save.</source>
        <translation>Certaines clés de ce fichier sont à vérifier. Elles sont conservées à l’enregistrement.</translation>
    </message>
</context>
<context>
    <name>rackoner::ForecastDialog</name>
    <message>
        <source>Demand over time: %1</source>
        <translation>La demande dans le temps : %1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A yearly rate</source>
        <translation>Un taux annuel</translation>
    </message>
    <message>
        <source>In phases</source>
        <translation>Par phases</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>Par mois</translation>
    </message>
    <message>
        <source>Campaign dates</source>
        <translation>Dates de campagne</translation>
    </message>
    <message>
        <source>GPUs, stored data and egress all grow at one rate. A negative rate makes them shrink.</source>
        <translation>Les GPU, les données stockées et le trafic sortant croissent au même taux. Un taux négatif les fait baisser.</translation>
    </message>
    <message>
        <source>Growth in a year</source>
        <translation>Croissance par an</translation>
    </message>
    <message>
        <source>After that, growth in a year (0% is flat). Stored data always follows this rate</source>
        <translation>Ensuite, croissance par an (0 % : stable). Les données stockées suivent toujours ce taux</translation>
    </message>
    <message>
        <source>Growth in a month</source>
        <translation>Croissance par mois</translation>
    </message>
    <message>
        <source>For so many months</source>
        <translation>Pendant ce nombre de mois</translation>
    </message>
    <message>
        <source>%1 has the average that you entered. Each phase follows the one before.</source>
        <translation>%1 a la moyenne que vous avez saisie. Chaque phase suit la précédente.</translation>
    </message>
    <message>
        <source>GPUs on average</source>
        <translation>GPU en moyenne</translation>
    </message>
    <message>
        <source>Paste from a spreadsheet</source>
        <translation>Coller depuis un tableur</translation>
    </message>
    <message>
        <source>Type the GPUs for as many months as you know, or paste a column or a row, with or without its months.</source>
        <translation>Saisissez les GPU pour les mois que vous connaissez, ou collez une colonne ou une ligne, avec ou sans ses mois.</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Commence dans</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Semaines</translation>
    </message>
    <message>
        <source>A campaign runs only in these weeks, and its average is that while it runs. With no dates, the work runs all the time.</source>
        <translation>Une campagne ne s’exécute que ces semaines-là, et sa moyenne vaut pendant son exécution. Sans dates, le travail s’exécute en permanence.</translation>
    </message>
    <message>
        <source>Demand over time</source>
        <translation>La demande dans le temps</translation>
    </message>
</context>
<context>
    <name>rackoner::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>rackoner::FundingView</name>
    <message>
        <source>A capital grant…</source>
        <translation>Subvention d’investissement…</translation>
    </message>
    <message>
        <source>A university’s overhead…</source>
        <translation>Frais généraux d’université…</translation>
    </message>
    <message>
        <source>What it takes, and what it returns</source>
        <translation>Ce qu’il demande, et ce qu’il rapporte</translation>
    </message>
    <message>
        <source>Peak funding is the most by which this plan has paid more than the other. Click any number to see its formula</source>
        <translation>Le besoin maximal est le plus grand excédent de décaissements de ce plan sur l’autre. Cliquez sur un nombre pour voir sa formule</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>Autonomie</translation>
    </message>
    <message>
        <source>How long the cash on hand lasts under each plan, if the forecast comes true</source>
        <translation>Combien de temps dure la trésorerie disponible avec chaque plan, si la prévision se réalise</translation>
    </message>
    <message>
        <source>Grants and overhead</source>
        <translation>Subventions et frais généraux</translation>
    </message>
    <message>
        <source>They become extra costs of the options, where you can change them</source>
        <translation>Ils deviennent des coûts supplémentaires des options, où vous pouvez les modifier</translation>
    </message>
    <message>
        <source>A capital grant</source>
        <translation>Subvention d’investissement</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>No option buys hardware. Add one on the Options page.</source>
        <translation>Aucune option n’achète de matériel. Ajoutez-en une sur la page Options.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>A university’s overhead</source>
        <translation>Frais généraux d’université</translation>
    </message>
    <message>
        <source>Universities charge about half again on what is rented, and nothing on equipment. Some waive it. Type 0 to remove it.</source>
        <translation>Les universités majorent d’environ moitié ce qui est loué, mais pas les équipements. Certaines y renoncent. Saisissez 0 pour retirer ces frais.</translation>
    </message>
    <message>
        <source>Share of the bill</source>
        <translation>Part de la facture</translation>
    </message>
    <message>
        <source>It pays for the first purchase, and for nothing else. Type 0 to remove a grant.</source>
        <translation>Elle paie le premier achat, et rien d’autre. Saisissez 0 pour retirer une subvention.</translation>
    </message>
</context>
<context>
    <name>rackoner::GoodputView</name>
    <message>
        <source>Use the best interval</source>
        <translation>Utiliser l’intervalle optimal</translation>
    </message>
    <message>
        <source>On every option, today’s too. The useful work stays the same, so today’s GPUs and spend fall.</source>
        <translation>Sur toutes les options, y compris l’actuelle. Le travail utile reste le même&#xa0;: les GPU et la dépense actuels baissent donc.</translation>
    </message>
    <message>
        <source>Goodput against job size</source>
        <translation>Rendement utile selon la taille de tâche</translation>
    </message>
    <message>
        <source>GPUs in one job, as if the fleet were large enough</source>
        <translation>GPU par tâche, comme si le parc était assez grand</translation>
    </message>
    <message>
        <source>Goodput against checkpoint interval</source>
        <translation>Rendement utile selon l’intervalle de reprise</translation>
    </message>
    <message>
        <source>On the chosen option</source>
        <translation>Sur l’option choisie</translation>
    </message>
    <message>
        <source>The job and its checkpoints</source>
        <translation>La tâche et ses points de reprise</translation>
    </message>
    <message>
        <source>A checkpoint’s size and the option’s storage throughput, if both are given, replace the write time</source>
        <translation>La taille d’un point de reprise et le débit du stockage de l’option, si les deux sont indiqués, remplacent le temps d’écriture</translation>
    </message>
</context>
<context>
    <name>rackoner::GridCard</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>All inputs…</source>
        <translation>Tous les paramètres…</translation>
    </message>
</context>
<context>
    <name>rackoner::HeaderBar</name>
    <message>
        <source>Untitled scenario</source>
        <translation>Scénario sans titre</translation>
    </message>
    <message>
        <source>Save •</source>
        <translation>Enregistrer •</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Board report</source>
        <translation>Rapport au conseil</translation>
    </message>
    <message>
        <source>Start your own…</source>
        <translation>Créer le vôtre…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Présenter</translation>
    </message>
</context>
<context>
    <name>rackoner::HoldingsView</name>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a holding</source>
        <translation>Ajouter au parc</translation>
    </message>
    <message>
        <source>One of the options</source>
        <translation>L’une des options</translation>
    </message>
    <message>
        <source>In use today</source>
        <translation>Option actuelle</translation>
    </message>
    <message>
        <source>Work fills contracts and your own hardware first, and then what is paid by the hour. Values in italics are estimates.</source>
        <translation>Le travail remplit d’abord les contrats et votre matériel, puis ce qui est payé à l’heure. Les valeurs en italique sont des estimations.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>Modèle de GPU</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Échéance</translation>
    </message>
    <message>
        <source>Serves</source>
        <translation>Dessert</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>Au besoin</translation>
    </message>
    <message>
        <source>Up for renewal</source>
        <translation>À renouveler</translation>
    </message>
    <message>
        <source>No term</source>
        <translation>Sans engagement</translation>
    </message>
    <message>
        <source>Not in use: keep it as an option</source>
        <translation>Non utilisé : garder comme option</translation>
    </message>
    <message>
        <source>Remove a holding</source>
        <translation>Retirer du parc</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>%1, at the price of a new node</source>
        <translation>%1, au prix d’un nœud neuf</translation>
    </message>
    <message>
        <source>%1, priced by the GPU-hour</source>
        <translation>%1, prix à l’heure-GPU</translation>
    </message>
    <message>
        <source>%1, priced by the node-hour</source>
        <translation>%1, prix à l’heure-nœud</translation>
    </message>
    <message>
        <source>%1, priced by the node-month</source>
        <translation>%1, prix au mois-nœud</translation>
    </message>
    <message>
        <source>Usable until</source>
        <translation>Valables jusqu’en</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Bought in</source>
        <translation>Acheté en</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Depuis</translation>
    </message>
    <message>
        <source>%1, at the price of its output</source>
        <translation>%1, au prix de sa sortie</translation>
    </message>
</context>
<context>
    <name>rackoner::ImportDialog</name>
    <message>
        <source>Measure demand</source>
        <translation>Mesurer la demande</translation>
    </message>
    <message>
        <source>Use this demand</source>
        <translation>Utiliser cette demande</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Ajouter des fichiers…</translation>
    </message>
    <message>
        <source>Add the unknown instance type…</source>
        <translation>Ajouter le type d’instance inconnu…</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>Ce qui compte</translation>
    </message>
    <message>
        <source>Into the scenario</source>
        <translation>Vers le scénario</translation>
    </message>
    <message>
        <source>How the files are read</source>
        <translation>Lecture des fichiers</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Demande</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n fichier</numerusform>
            <numerusform>%n fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop files or a folder here</source>
        <translation>Déposez ici des fichiers ou un dossier</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>There is a choice to make</source>
        <translation>Il y a un choix à faire</translation>
    </message>
    <message>
        <source>Nothing was read</source>
        <translation>Rien n’a été lu</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Ce qui a été lu</translation>
    </message>
    <message>
        <source>One or many, plain or packed. They are read on this computer, and only totals and the demand curve go into the scenario.</source>
        <translation>Un ou plusieurs, compressés ou non. Ils sont lus sur cet ordinateur, et seuls les totaux et la courbe de demande entrent dans le scénario.</translation>
    </message>
</context>
<context>
    <name>rackoner::ImportSession</name>
    <message>
        <source>The import was stopped. Nothing has changed.</source>
        <translation>L’import a été arrêté. Rien n’a changé.</translation>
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
        <translation>Choisir dans le catalogue</translation>
    </message>
    <message>
        <source>Let Rackoner choose</source>
        <translation>Laisser Rackoner choisir</translation>
    </message>
</context>
<context>
    <name>rackoner::InputEditor</name>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Use as extras</source>
        <translation>Reporter en équipements annexes</translation>
    </message>
    <message>
        <source>A single node needs no fabric.</source>
        <translation>Un nœud seul n’a pas besoin d’interconnexion.</translation>
    </message>
    <message>
        <source>A non-blocking fabric takes %1 ports, %2 switches and %3 cables, for %4: %5 of the nodes’ price. A node’s price may already include it.</source>
        <translation>Une interconnexion non bloquante demande %1 ports, %2 commutateurs et %3 câbles, pour %4&#xa0;: %5 du prix des nœuds. Le prix d’un nœud peut déjà l’inclure.</translation>
    </message>
</context>
<context>
    <name>rackoner::InputsView</name>
    <message>
        <source>Workloads and options</source>
        <translation>Charges et options</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>A vendor’s quote</source>
        <translation>Un devis de fournisseur</translation>
    </message>
    <message>
        <source>Add a quote</source>
        <translation>Ajouter un devis</translation>
    </message>
    <message>
        <source>An option from the catalog…</source>
        <translation>Une option du catalogue…</translation>
    </message>
    <message>
        <source>A workload</source>
        <translation>Une charge</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>Ajouter une charge</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>No reason given</source>
        <translation>Aucun motif indiqué</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Money, team and requirements</source>
        <translation>Finances, équipe et exigences</translation>
    </message>
    <message>
        <source>Work: %1</source>
        <translation>Travail&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rule in</source>
        <translation>Réintégrer</translation>
    </message>
    <message>
        <source>Rule out</source>
        <translation>Écarter</translation>
    </message>
</context>
<context>
    <name>rackoner::JobView</name>
    <message>
        <source>Working…</source>
        <translation>Calcul…</translation>
    </message>
    <message numerus="yes">
        <source>About %n second(s) left</source>
        <translation>
            <numerusform>Encore %n seconde environ</numerusform>
            <numerusform>Encore %n secondes environ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s) left</source>
        <translation>
            <numerusform>Encore %n minute environ</numerusform>
            <numerusform>Encore %n minutes environ</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Cancelled, so this is out of date</source>
        <translation>Annulé&#xa0;: ce résultat n’est pas à jour</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Relancer</translation>
    </message>
</context>
<context>
    <name>rackoner::LibraryDialog</name>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Changes since the save before it</source>
        <translation>Modifications depuis l’enregistrement précédent</translation>
    </message>
    <message>
        <source>Differences from the open scenario</source>
        <translation>Différences avec le scénario ouvert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Present cost</source>
        <translation>Coût actualisé</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Search titles, files and verdicts</source>
        <translation>Rechercher titres, fichiers et verdicts</translation>
    </message>
    <message>
        <source>Every save keeps a revision here. Restoring one puts it into the window, and changes no file until you save.</source>
        <translation>Chaque enregistrement conserve ici une révision. En restaurer une la charge dans la fenêtre, sans modifier aucun fichier tant que vous n’enregistrez pas.</translation>
    </message>
    <message>
        <source>No revision is found.</source>
        <translation>Aucune révision trouvée.</translation>
    </message>
    <message>
        <source>This is the file’s first revision.</source>
        <translation>C’est la première révision du fichier.</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n différence</numerusform>
            <numerusform>%n différences</numerusform>
        </translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
</context>
<context>
    <name>rackoner::ListEditor</name>
    <message>
        <source>Add a row</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Supprimer cette ligne</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Par ex. %1</translation>
    </message>
</context>
<context>
    <name>rackoner::LoansView</name>
    <message>
        <source>The schedule</source>
        <translation>Tableau d’amortissement</translation>
    </message>
    <message>
        <source>Of all loans in this plan. Click any sum to see its formula</source>
        <translation>De tous les emprunts de ce plan. Cliquez sur un montant pour voir sa formule</translation>
    </message>
    <message>
        <source>Usual terms</source>
        <translation>Conditions usuelles</translation>
    </message>
    <message>
        <source>This plan buys no hardware. Choose one that does, above.</source>
        <translation>Ce plan n’achète pas de matériel. Choisissez ci-dessus un plan qui en achète.</translation>
    </message>
    <message>
        <source>Loan or finance lease</source>
        <translation>Emprunt ou crédit-bail</translation>
    </message>
    <message>
        <source>Your country</source>
        <translation>Votre pays</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impôt</translation>
    </message>
    <message>
        <source>It counts for every plan. The presets are a start: your accountant has the last word</source>
        <translation>Il compte pour tous les plans. Les préréglages sont un point de départ&#xa0;: votre comptable a le dernier mot</translation>
    </message>
</context>
<context>
    <name>rackoner::LossesView</name>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Hyperscaler</source>
        <translation>Hyperscaler</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Self-run</source>
        <translation>Autogéré</translation>
    </message>
    <message>
        <source>Where the lost hours go</source>
        <translation>Où passent les heures perdues</translation>
    </message>
    <message>
        <source>As a share of the GPU-hours that the work takes</source>
        <translation>En part des heures-GPU que demande le travail</translation>
    </message>
    <message>
        <source>Useful work on each option</source>
        <translation>Travail utile sur chaque option</translation>
    </message>
    <message>
        <source>Goodput is the share of working GPUs’ hours that does useful work. Losses are a month’s, spares included</source>
        <translation>Le rendement utile est la part des heures des GPU en activité qui produit un travail utile. Les pertes sont celles d’un mois, GPU de secours compris</translation>
    </message>
    <message>
        <source>On the chosen option</source>
        <translation>Sur l’option choisie</translation>
    </message>
    <message>
        <source>In its first month. Click a number for its formula</source>
        <translation>Le premier mois. Cliquez sur un nombre pour voir sa formule</translation>
    </message>
    <message>
        <source>How it fails</source>
        <translation>Son profil de pannes</translation>
    </message>
    <message>
        <source>These describe the option, so they leave today’s bill as it is</source>
        <translation>Ces valeurs décrivent l’option&#xa0;: elles ne changent donc pas la facture actuelle</translation>
    </message>
    <message>
        <source>Provider tier</source>
        <translation>Niveau du fournisseur</translation>
    </message>
    <message>
        <source>Own figures</source>
        <translation>Vos chiffres</translation>
    </message>
    <message>
        <source>Gold, hyperscaler and silver are SemiAnalysis’s illustrative assumptions, not measurements. The first two fail alike.</source>
        <translation>Or, Hyperscaler et Argent sont des hypothèses illustratives de SemiAnalysis, et non des mesures. Les deux premiers ont le même profil de pannes.</translation>
    </message>
</context>
<context>
    <name>rackoner::MainWindow</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The inputs that you switched away from are not pinned. Undo brings them back.</source>
        <translation>Les paramètres que vous venez de quitter ne sont pas épinglés. Annuler les rétablit.</translation>
    </message>
    <message>
        <source>You moved the sliders while presenting. The scenario is as it was before.</source>
        <translation>Vous avez déplacé les curseurs pendant la présentation. Le scénario est resté tel qu’il était.</translation>
    </message>
    <message>
        <source>Pin them</source>
        <translation>Les épingler</translation>
    </message>
    <message>
        <source>Pin what-if</source>
        <translation>Épingler la variante</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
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
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>Rechercher dans le manuel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>Le manuel n’existe qu’en anglais.</translation>
    </message>
</context>
<context>
    <name>rackoner::MapView</name>
    <message>
        <source>Rules of thumb</source>
        <translation>Règles empiriques</translation>
    </message>
    <message>
        <source>Draws the decision matrix’s thresholds for utilization, spend and run length.</source>
        <translation>Trace les seuils de la matrice de décision pour l’utilisation, la dépense et la durée d’exécution.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Abscisse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Ordonnée</translation>
    </message>
    <message>
        <source>Who wins where</source>
        <translation>Qui l’emporte, et où</translation>
    </message>
    <message>
        <source>“%1” across, and “%2” up</source>
        <translation>«&#xa0;%1&#xa0;» en abscisse et «&#xa0;%2&#xa0;» en ordonnée</translation>
    </message>
    <message>
        <source>Move on the map</source>
        <translation>Déplacement sur la carte</translation>
    </message>
    <message>
        <source>Who wins where. Drag the point to move the scenario.</source>
        <translation>Qui gagne où. Faites glisser le point pour déplacer le scénario.</translation>
    </message>
</context>
<context>
    <name>rackoner::MatrixCard</name>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Votre cas</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Tranche</translation>
    </message>
    <message>
        <source>The part of the rule that your value falls in.</source>
        <translation>La tranche de la règle où se situe votre valeur.</translation>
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
        <translation>Le côté où elle penche&#xa0;: cloud ou bare metal. Un cercle marque une règle qui penche fortement, ou qui tranche.</translation>
    </message>
    <message>
        <source>Decision matrix</source>
        <translation>Matrice de décision</translation>
    </message>
    <message>
        <source>Edit thresholds…</source>
        <translation>Modifier les seuils…</translation>
    </message>
    <message>
        <source>The trade’s rules of thumb. They stand beside the verdict, and never vote in it.</source>
        <translation>Les règles empiriques du métier. Elles accompagnent le verdict, sans jamais peser sur lui.</translation>
    </message>
    <message>
        <source>Show only the rules that lean</source>
        <translation>N’afficher que les règles qui penchent</translation>
    </message>
    <message numerus="yes">
        <source>Show all %n rule(s)</source>
        <translation>
            <numerusform>Afficher %n règle</numerusform>
            <numerusform>Afficher les %n règles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>&amp;Bibliothèque…</translation>
    </message>
    <message>
        <source>&amp;Measure Demand from Files…</source>
        <translation>&amp;Mesurer la demande depuis des fichiers…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Board Report…</source>
        <translation>R&amp;apport au conseil…</translation>
    </message>
    <message>
        <source>&amp;Print the Board Report…</source>
        <translation>&amp;Imprimer le rapport au conseil…</translation>
    </message>
    <message>
        <source>Export the &amp;Workbook…</source>
        <translation>E&amp;xporter le classeur…</translation>
    </message>
    <message>
        <source>Export the Ledger as &amp;CSV…</source>
        <translation>Exporter l’échéancier en &amp;CSV…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éd&amp;ition</translation>
    </message>
    <message>
        <source>Copy the &amp;Verdict</source>
        <translation>Copier le &amp;verdict</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Show the &amp;Sliders</source>
        <translation>Afficher les c&amp;urseurs</translation>
    </message>
    <message>
        <source>Show the Chart as a &amp;Table</source>
        <translation>Afficher le graphique en &amp;tableau</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>T&amp;hème</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>This view has no chart.</source>
        <translation>Cette vue n’a pas de graphique.</translation>
    </message>
    <message>
        <source>&amp;What-ifs</source>
        <translation>&amp;Variantes</translation>
    </message>
    <message>
        <source>&amp;Pin What-if</source>
        <translation>Épingler la &amp;variante</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>&amp;Présenter</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>&amp;Describe the Focused Control</source>
        <translation>&amp;Décrire l’élément actif</translation>
    </message>
    <message>
        <source>&amp;About Rackoner</source>
        <translation>À &amp;propos de Rackoner</translation>
    </message>
    <message>
        <source>Rackoner %1</source>
        <translation>Rackoner %1</translation>
    </message>
    <message>
        <source>Pinned as “%1”.</source>
        <translation>Épinglée sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Copy for O&amp;utsiders…</source>
        <translation>Copie pour des &amp;tiers…</translation>
    </message>
    <message>
        <source>Compares renting, committing to, leasing and owning GPUs, for the same useful work.

Free software under the GNU General Public License, version 3, with no warranty. Built with Qt and QCustomPlot.</source>
        <translation>Compare l’usage à la demande, l’engagement, la location et l’achat de GPU, pour un même travail utile.

Logiciel libre sous licence publique générale GNU, version 3, sans aucune garantie. Réalisé avec Qt et QCustomPlot.</translation>
    </message>
    <message>
        <source>Your &amp;First Decision</source>
        <translation>Votre &amp;première décision</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossaire</translation>
    </message>
</context>
<context>
    <name>rackoner::MonthChooser</name>
    <message>
        <source>%1 (%2 mo)</source>
        <extracomment>A month, and how many months it is from now.</extracomment>
        <translation>%1 (%2 mois)</translation>
    </message>
</context>
<context>
    <name>rackoner::NegotiationView</name>
    <message>
        <source>Explain</source>
        <translation>Expliquer</translation>
    </message>
    <message>
        <source>Try a change</source>
        <translation>Essayer un changement</translation>
    </message>
    <message>
        <source>Price against term</source>
        <translation>Prix selon la durée</translation>
    </message>
    <message>
        <source>For a GPU-hour. Any offer on the solid line is as good for you as this one</source>
        <translation>Par heure-GPU. Toute offre sur la ligne pleine vaut celle-ci pour vous</translation>
    </message>
    <message>
        <source>What each term is worth</source>
        <translation>Ce que vaut chaque condition</translation>
    </message>
    <message>
        <source>In expected cost, and as a difference in price</source>
        <translation>En coût attendu, et en écart de prix</translation>
    </message>
    <message>
        <source>A counter-offer</source>
        <translation>Une contre-offre</translation>
    </message>
    <message>
        <source>It shows neither your walk-away price nor any other quote</source>
        <translation>Elle ne montre ni votre prix limite ni aucun autre devis</translation>
    </message>
    <message>
        <source>The quote</source>
        <translation>Le devis</translation>
    </message>
    <message>
        <source>Type each new offer here</source>
        <translation>Saisissez ici chaque nouvelle offre</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Copy the counter-offer</source>
        <translation>Copier la contre-offre</translation>
    </message>
    <message>
        <source>The counter-offer’s price</source>
        <translation>Le prix de la contre-offre</translation>
    </message>
    <message>
        <source>The walk-away price</source>
        <translation>Le prix limite</translation>
    </message>
</context>
<context>
    <name>rackoner::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>rackoner::NumberDialog</name>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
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
        <translation>Il n’y a aucune option vers laquelle migrer. Ajoutez-en une sur la page Options.</translation>
    </message>
</context>
<context>
    <name>rackoner::OptionsPage</name>
    <message>
        <source>All inputs</source>
        <translation>Tous les paramètres</translation>
    </message>
    <message>
        <source>Questions to ask</source>
        <translation>Questions à poser</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Catalogue</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>Devis</translation>
    </message>
    <message>
        <source>Negotiation</source>
        <translation>Négociation</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Renouvellement</translation>
    </message>
</context>
<context>
    <name>rackoner::OwnPriceDialog</name>
    <message>
        <source>Your own quote</source>
        <translation>Votre propre devis</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Such as H100</source>
        <translation>Par exemple H100</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Such as a quote’s number</source>
        <translation>Par exemple un numéro de devis</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Price (of a node, if owned)</source>
        <translation>Prix (d’un nœud, si achat)</translation>
    </message>
    <message>
        <source>Quoted per</source>
        <translation>Prix par</translation>
    </message>
    <message>
        <source>GPUs in a node</source>
        <translation>GPU par nœud</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>Compliance met</source>
        <translation>Conformité assurée</translation>
    </message>
    <message>
        <source>Reliability tier</source>
        <translation>Niveau de fiabilité</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Devis</translation>
    </message>
    <message>
        <source>Name the provider and the GPU.</source>
        <translation>Indiquez le fournisseur et le GPU.</translation>
    </message>
    <message>
        <source>Name the currency, such as USD.</source>
        <translation>Indiquez la devise, par exemple USD.</translation>
    </message>
    <message>
        <source>Write the date as year-month-day, such as 2026-05-17.</source>
        <translation>Écrivez la date sous la forme année-mois-jour, par exemple 2026-05-17.</translation>
    </message>
    <message>
        <source>Type a price above 0.</source>
        <translation>Saisissez un prix supérieur à 0.</translation>
    </message>
</context>
<context>
    <name>rackoner::PageStack</name>
    <message>
        <source>Decide</source>
        <translation>Décider</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risque</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Fiabilité</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>Migration</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Parc</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Finances</translation>
    </message>
</context>
<context>
    <name>rackoner::ParameterChooser</name>
    <message>
        <source>Add an input…</source>
        <translation>Ajouter un paramètre…</translation>
    </message>
</context>
<context>
    <name>rackoner::ParameterDialog</name>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>rackoner::PatternPicker</name>
    <message>
        <source>Level</source>
        <translation>Stable</translation>
    </message>
    <message>
        <source>Near the average, with brief peaks and dips</source>
        <translation>Près de la moyenne, avec de brefs pics et creux</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>Rises and falls through each day</source>
        <translation>Monte et descend au fil de chaque journée</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Rafales</translation>
    </message>
    <message>
        <source>Mostly well above or well below the average</source>
        <translation>Le plus souvent bien au-dessus ou bien en dessous de la moyenne</translation>
    </message>
    <message>
        <source>On–off</source>
        <translation>Tout/rien</translation>
    </message>
    <message>
        <source>Either the full peak or nothing</source>
        <translation>Soit le pic complet, soit rien</translation>
    </message>
    <message>
        <source>A week of demand, Monday to Sunday. %1.</source>
        <translation>Une semaine de demande, du lundi au dimanche. %1.</translation>
    </message>
    <message>
        <source>Its own: burstiness %1, nearest to “%2”</source>
        <translation>Profil propre&#xa0;: irrégularité de %1, au plus près de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>At 100% utilization, demand is flat</source>
        <translation>À 100&#xa0;% d’utilisation, la demande est constante</translation>
    </message>
</context>
<context>
    <name>rackoner::PinList</name>
    <message>
        <source>Ghost</source>
        <translation>Filigrane</translation>
    </message>
    <message>
        <source>Show it behind the live charts, or stop showing it.</source>
        <translation>L’afficher derrière les graphiques en cours, ou cesser de l’afficher.</translation>
    </message>
    <message>
        <source>Rename or remove</source>
        <translation>Renommer ou retirer</translation>
    </message>
    <message>
        <source>Switch to “%1” (Alt+%2).</source>
        <translation>Passer à «&#xa0;%1&#xa0;» (Alt+%2).</translation>
    </message>
    <message>
        <source>Switch to “%1”.</source>
        <translation>Passer à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Replace with the Inputs as They Are Now</source>
        <translation>Remplacer par les paramètres actuels</translation>
    </message>
    <message>
        <source>Replace a what-if</source>
        <translation>Remplacer une variante</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove a what-if</source>
        <translation>Retirer une variante</translation>
    </message>
    <message>
        <source>Rename the what-if</source>
        <translation>Renommer la variante</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
</context>
<context>
    <name>rackoner::PlanCard</name>
    <message>
        <source>Tick a choice to fix it. Rackoner finds the best for the others.</source>
        <translation>Cochez un choix pour le fixer. Rackoner trouve le meilleur pour les autres.</translation>
    </message>
    <message>
        <source>What each part saves</source>
        <translation>Ce qu’économise chaque élément</translation>
    </message>
    <message>
        <source>Each part saves this much on top of those before it. Together they are the plan’s saving against staying put, in the cost by which plans are ranked.</source>
        <translation>Chaque élément économise ce montant en plus des précédents. Ensemble, ils font l’économie du plan par rapport au statu quo, dans le coût qui classe les plans.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The plan: %1</source>
        <translation>Le plan&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>rackoner::PlanView</name>
    <message>
        <source>Mark as signed…</source>
        <translation>Marquer comme signé…</translation>
    </message>
    <message>
        <source>What each workload costs</source>
        <translation>Ce que coûte chaque charge</translation>
    </message>
    <message>
        <source>Present cost. Each pays for a contract by its share of the hours run there, idle time included, and for its own data</source>
        <translation>Coût actualisé. Chacune paie un contrat selon sa part des heures qui y sont exécutées, inactivité comprise, ainsi que ses propres données</translation>
    </message>
    <message>
        <source>This plan has a present cost of %1.</source>
        <translation>Ce plan a un coût actualisé de %1.</translation>
    </message>
    <message>
        <source>This plan is excluded (%1).</source>
        <translation>Ce plan est exclu (%1).</translation>
    </message>
    <message>
        <source>The plan over time: %1</source>
        <translation>Le plan dans le temps : %1</translation>
    </message>
    <message>
        <source>Mark as signed</source>
        <translation>Marquer comme signé</translation>
    </message>
    <message>
        <source>Mark this plan as signed?</source>
        <translation>Marquer ce plan comme signé ?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>This plan has an expected cost of %1.</source>
        <translation>Ce plan a un coût attendu de %1.</translation>
    </message>
    <message>
        <source>It becomes what you have, at the prices that you have typed, and what is paid at signature counts as spent. The decision is kept as a pinned what-if. Later, move the first month forward to go on from there.</source>
        <translation>Il devient votre existant, aux prix que vous avez saisis, et ce qui est payé à la signature est considéré comme dépensé. La décision est conservée comme variante épinglée. Plus tard, avancez le premier mois pour repartir de là.</translation>
    </message>
</context>
<context>
    <name>rackoner::Presentation</name>
    <message>
        <source>Present</source>
        <translation>Présenter</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>Quitter (Échap)</translation>
    </message>
    <message>
        <source>← → for the other what-ifs</source>
        <translation>← → pour les autres variantes</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, avec modifications</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 sur %2 · %3</translation>
    </message>
</context>
<context>
    <name>rackoner::PresetsView</name>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>Search GPUs, providers, regions and tiers</source>
        <translation>Rechercher GPU, fournisseurs, régions et niveaux</translation>
    </message>
    <message>
        <source>An option made from a price gets the values of its kind, tier, GPU and provider. Of two, the later wins.</source>
        <translation>Une option créée à partir d’un prix reçoit les valeurs de son type, de son niveau, de son GPU et de son fournisseur. Entre deux valeurs, la dernière l’emporte.</translation>
    </message>
</context>
<context>
    <name>rackoner::PreviewDialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Mise à jour…</translation>
    </message>
</context>
<context>
    <name>rackoner::ProposalForm</name>
    <message>
        <source>Word the whole resolution myself</source>
        <translation>Rédiger moi-même toute la résolution</translation>
    </message>
    <message>
        <source>My wording is right</source>
        <translation>Mon texte est correct</translation>
    </message>
    <message>
        <source>The resolution</source>
        <translation>La résolution</translation>
    </message>
    <message>
        <source>Why this plan</source>
        <translation>Pourquoi ce plan</translation>
    </message>
    <message>
        <source>The board will see your reason, and what it costs</source>
        <translation>Le conseil verra votre raison, et ce qu’elle coûte</translation>
    </message>
    <message>
        <source>Counterparty</source>
        <translation>Cocontractant</translation>
    </message>
    <message>
        <source>Contingency on top of the sum</source>
        <translation>Marge pour aléas sur le montant</translation>
    </message>
    <message>
        <source>Who may sign</source>
        <translation>Qui peut signer</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Conditions</translation>
    </message>
    <message>
        <source>The plan to propose</source>
        <translation>Le plan à proposer</translation>
    </message>
    <message>
        <source>The verdict: %1</source>
        <translation>Le verdict : %1</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>Le verdict</translation>
    </message>
    <message>
        <source>%1, for %2 more</source>
        <translation>%1, pour %2 de plus</translation>
    </message>
    <message>
        <source>A plan that is gone</source>
        <translation>Un plan qui n’existe plus</translation>
    </message>
    <message>
        <source>The figures have changed since you wrote this. The draft would now read:</source>
        <translation>Les chiffres ont changé depuis que vous avez écrit ceci. Le projet dirait maintenant :</translation>
    </message>
</context>
<context>
    <name>rackoner::QuestionsView</name>
    <message numerus="yes">
        <source>%n open question(s)</source>
        <translation>
            <numerusform>%n question ouverte</numerusform>
            <numerusform>%n questions ouvertes</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy as a request</source>
        <translation>Copier comme demande</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Until a question is answered, an estimate stands in. Type the answer, or tick a value that the vendor has confirmed.</source>
        <translation>Tant qu’une question reste sans réponse, une estimation en tient lieu. Saisissez la réponse, ou cochez une valeur confirmée par le fournisseur.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an input and its help</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Réponse obtenue</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a question</comment>
        <translation>Ouverte</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Attention : %1</translation>
    </message>
</context>
<context>
    <name>rackoner::QuotesView</name>
    <message>
        <source>%1: %2</source>
        <comment>an option and a doubt about it</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Add a quote</source>
        <translation>Ajouter un devis</translation>
    </message>
    <message numerus="yes">
        <source>Showing %1 of %n option(s)</source>
        <translation>
            <numerusform>Affichage de %1 sur %n option</numerusform>
            <numerusform>Affichage de %1 sur %n options</numerusform>
        </translation>
    </message>
    <message>
        <source>With idle capacity, failures and the move counted too.</source>
        <translation>En comptant aussi la capacité inactive, les pannes et la migration.</translation>
    </message>
    <message>
        <source>Excluded · %1</source>
        <translation>Exclue · %1</translation>
    </message>
    <message>
        <source>Best · %1</source>
        <translation>Meilleure · %1</translation>
    </message>
    <message>
        <source>First month, fully loaded</source>
        <translation>1er mois, tout compris</translation>
    </message>
    <message>
        <source>A useful GPU-hour</source>
        <translation>Heure-GPU utile</translation>
    </message>
    <message>
        <source>A million tokens</source>
        <translation>Un million de jetons</translation>
    </message>
    <message>
        <source>A million tokens of %1</source>
        <translation>Un million de jetons pour %1</translation>
    </message>
    <message>
        <source>By the migration plan</source>
        <translation>Selon le plan de migration</translation>
    </message>
    <message>
        <source>Node, bought</source>
        <translation>Nœud, à l’achat</translation>
    </message>
    <message>
        <source>Payments and leaving: %1</source>
        <translation>Paiements et sortie : %1</translation>
    </message>
    <message>
        <source>Type each price as the vendor gave it, and click a cost to see how it comes about. Values in italics are estimates, such as a new quote’s staff and prepayment.</source>
        <translation>Saisissez chaque prix tel que le vendeur l’a donné, et cliquez sur un coût pour voir son calcul. Les valeurs en italique sont des estimations, comme le personnel et le prépaiement d’un nouveau devis.</translation>
    </message>
    <message>
        <source>Add a purchase</source>
        <translation>Ajouter un achat</translation>
    </message>
    <message>
        <source>The first month there that has no campaign, with staff, data, fees and any overflow.</source>
        <translation>Le premier mois sans campagne, avec personnel, données, frais et débordement éventuel.</translation>
    </message>
    <message>
        <source>By the contract alone, with its ramp and steps. Click for each payment, and what leaving would cost.</source>
        <translation>Selon le seul contrat, avec sa montée en charge et ses paliers. Cliquez pour voir chaque paiement et le coût d’une sortie.</translation>
    </message>
    <message>
        <source>Effective price, payments</source>
        <translation>Prix effectif, paiements</translation>
    </message>
    <message>
        <source>By workload: see Fleet</source>
        <translation>Par charge&#xa0;: voir Parc</translation>
    </message>
    <message>
        <source>%1 to ask</source>
        <translation>%1 à poser</translation>
    </message>
    <message numerus="yes">
        <source>%1 to ask, %n warning(s)</source>
        <translation>
            <numerusform>%1 à poser, %n alerte</numerusform>
            <numerusform>%1 à poser, %n alertes</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions for the vendor</source>
        <translation>Questions au fournisseur</translation>
    </message>
</context>
<context>
    <name>rackoner::RangesDialog</name>
    <message>
        <source>Ranges</source>
        <translation>Plages</translation>
    </message>
    <message>
        <source>Ranges with the same group rise and fall together. A peaked range is likeliest at the scenario’s value, and a long-tailed one reads its ends as the 5th and 95th percentiles. Those marked as assumed are Rackoner’s starting points, and rest on no data: replace them with what you know.</source>
        <translation>Les plages d’un même groupe montent et baissent ensemble. Une plage en pic a pour valeur la plus probable celle du scénario, et une plage à longue traîne prend ses bornes pour les 5e et 95e centiles. Celles marquées comme hypothèses sont les points de départ de Rackoner, et ne reposent sur aucune donnée&#xa0;: remplacez-les par ce que vous savez.</translation>
    </message>
    <message>
        <source>Go back to the offered ranges</source>
        <translation>Revenir aux plages proposées</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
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
        <translation>GPU</translation>
    </message>
    <message>
        <source>The capacity that is bought at signature.</source>
        <translation>La capacité acquise à la signature.</translation>
    </message>
    <message>
        <source>Present cost</source>
        <translation>Coût actualisé</translation>
    </message>
    <message>
        <source>All cash over the horizon, discounted.</source>
        <translation>Tous les décaissements sur l’horizon, actualisés.</translation>
    </message>
    <message>
        <source>Per useful h</source>
        <translation>Par h utile</translation>
    </message>
    <message>
        <source>Present cost for each GPU-hour of useful work, which is the same work on every option.</source>
        <translation>Le coût actualisé de chaque heure-GPU de travail utile, ce travail étant le même sur toutes les options.</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>Versé d’emblée</translation>
    </message>
    <message>
        <source>Paid at signature.</source>
        <translation>Payé à la signature.</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>Engagé</translation>
    </message>
    <message>
        <source>What cannot be cancelled once signed.</source>
        <translation>Ce qui ne peut plus être annulé après signature.</translation>
    </message>
    <message>
        <source>Options, cheapest first</source>
        <translation>Options, par coût croissant</translation>
    </message>
    <message>
        <source>Your own mix</source>
        <translation>Votre combinaison</translation>
    </message>
    <message>
        <source>The mix was not changed.</source>
        <translation>La combinaison n’a pas été modifiée.</translation>
    </message>
    <message>
        <source>Select one to see its plan, and to single it out in the charts.</source>
        <translation>Sélectionnez-en une pour voir son plan et la mettre en avant dans les graphiques.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>The present cost, on average over a low, the planned and a high demand.</source>
        <translation>Le coût actualisé, en moyenne sur une demande basse, prévue et haute.</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>Prévu</translation>
    </message>
    <message>
        <source>All cash over the horizon, discounted, if the forecast comes true.</source>
        <translation>Tous les paiements sur l’horizon, actualisés, si la prévision se réalise.</translation>
    </message>
    <message>
        <source>Here and in the charts: all options, or only the best and today’s.</source>
        <translation>Ici et dans les graphiques : toutes les options, ou seulement les meilleures et l’actuelle.</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Les %1</translation>
    </message>
    <message>
        <source>Newly committed</source>
        <translation>Nouvel engagement</translation>
    </message>
    <message>
        <source>What cannot be cancelled once signed. Contracts that are already running bind every plan, and are left out.</source>
        <translation>Ce qui ne peut plus être annulé une fois signé. Les contrats déjà en cours engagent tous les plans et ne sont pas comptés.</translation>
    </message>
</context>
<context>
    <name>rackoner::ReadingForm</name>
    <message>
        <source>Show all reading choices</source>
        <translation>Afficher tous les choix de lecture</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>D’après le fichier</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Séparateur décimal</translation>
    </message>
    <message>
        <source>Bare times</source>
        <translation>Instants bruts</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>Durées</translation>
    </message>
    <message>
        <source>The values are</source>
        <translation>Nature des valeurs</translation>
    </message>
    <message>
        <source>Quoted per</source>
        <translation>Prix par</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>In use above</source>
        <translation>Utilisé au-delà de</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>The file’s</source>
        <translation>Celle du fichier</translation>
    </message>
    <message>
        <source>Write the date as year-month-day, such as 2026-05-17.</source>
        <translation>Écrivez la date sous la forme année-mois-jour, par exemple 2026-05-17.</translation>
    </message>
    <message>
        <source>Add rows that several files hold</source>
        <translation>Additionner les lignes communes à plusieurs fichiers</translation>
    </message>
    <message>
        <source>Discounts are</source>
        <translation>Les remises sont</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Durées de contrat</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>Rate for a GPU-hour</source>
        <translation>Tarif d’une heure-GPU</translation>
    </message>
</context>
<context>
    <name>rackoner::RefreshView</name>
    <message numerus="yes">
        <source>If it is kept for %n year(s)</source>
        <translation>
            <numerusform>S’il est conservé %n an</numerusform>
            <numerusform>S’il est conservé %n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>This scenario has no owned option. Add one from the catalog.</source>
        <translation>Ce scénario n’a aucune option d’achat. Ajoutez-en une depuis le catalogue.</translation>
    </message>
    <message numerus="yes">
        <source>Keeping it for %n year(s) costs least: %1</source>
        <translation>
            <numerusform>Le conserver %n an coûte le moins cher&#xa0;: %1</numerusform>
            <numerusform>Le conserver %n ans coûte le moins cher&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it for %n year(s)</source>
        <translation>
            <numerusform>Le conserver %n an</numerusform>
            <numerusform>Le conserver %n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>Refresh policies</source>
        <translation>Renouvellement</translation>
    </message>
    <message>
        <source>Cumulative cash over six years, or your horizon if that is longer. Labels give the cost by which plans are ranked. Newer hardware counts only through the price trend, so without one, keeping is favoured.</source>
        <translation>Paiements cumulés sur six ans, ou sur votre horizon s’il est plus long. Les étiquettes donnent le coût qui classe les plans. Un matériel plus récent ne compte que par la tendance des prix&#xa0;: sans elle, conserver est avantagé.</translation>
    </message>
</context>
<context>
    <name>rackoner::ReportControls</name>
    <message>
        <source>Board report</source>
        <translation>Rapport au conseil</translation>
    </message>
</context>
<context>
    <name>rackoner::ReportDialog</name>
    <message>
        <source>Board report</source>
        <translation>Rapport au conseil</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Enregistrer le PDF…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s). These settings are saved with the scenario.</source>
        <translation>
            <numerusform>%n page. Ces réglages sont enregistrés avec le scénario.</numerusform>
            <numerusform>%n pages. Ces réglages sont enregistrés avec le scénario.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your reason goes here.</source>
        <translation>Votre raison figurera ici.</translation>
    </message>
</context>
<context>
    <name>rackoner::ReportForm</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Organization</source>
        <translation>Organisation</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>The day of the export</source>
        <translation>Le jour de l’export</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>First month</source>
        <translation>Premier mois</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>One page only</source>
        <translation>Une seule page</translation>
    </message>
    <message>
        <source>Write it like %1, or leave it empty.</source>
        <translation>Écrivez sous la forme %1, ou laissez vide.</translation>
    </message>
    <message>
        <source>For the foot of page one</source>
        <translation>Pour le bas de la première page</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Choisir une image…</translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation>Changer d’image…</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Choisir un logo</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif)</source>
        <translation>Images (*.png *.jpg *.jpeg *.bmp *.gif)</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>Comme la fenêtre</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Attached to the PDF</source>
        <translation>Joint au PDF</translation>
    </message>
    <message>
        <source>The inputs that it prints</source>
        <translation>Les données qu’il imprime</translation>
    </message>
    <message>
        <source>The whole scenario file, this once</source>
        <translation>Tout le fichier du scénario, cette fois</translation>
    </message>
    <message>
        <source>Whoever gets this file also gets:</source>
        <translation>Quiconque reçoit ce fichier reçoit aussi&#xa0;:</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Proposition</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Textes</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Contexte</translation>
    </message>
    <message>
        <source>Why this comes to the board now</source>
        <translation>Pourquoi le conseil en est saisi maintenant</translation>
    </message>
    <message>
        <source>Source of funds</source>
        <translation>Origine des fonds</translation>
    </message>
    <message>
        <source>The budget or the financing that pays for it</source>
        <translation>Le budget ou le financement qui le paie</translation>
    </message>
    <message>
        <source>Other risks that you see</source>
        <translation>Autres risques que vous voyez</translation>
    </message>
    <message>
        <source>One to a line, with what you will do about it</source>
        <translation>Un par ligne, avec ce que vous ferez pour y parer</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>Prochaines étapes</translation>
    </message>
    <message>
        <source>Who does what, and by when</source>
        <translation>Qui fait quoi, et pour quand</translation>
    </message>
    <message>
        <source>Appendices</source>
        <translation>Annexes</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (suggéré)</translation>
    </message>
    <message>
        <source>Whoever has the PDF can then open it in Rackoner and check the numbers. It takes the appendix “Every input”.</source>
        <translation>Quiconque a le PDF peut alors l’ouvrir dans Rackoner et vérifier les chiffres. Il faut pour cela l’annexe « Toutes les données ».</translation>
    </message>
</context>
<context>
    <name>rackoner::ResourcesView</name>
    <message>
        <source>Plan the move</source>
        <translation>Planifier la migration</translation>
    </message>
    <message>
        <source>Data transfer</source>
        <translation>Transfert des données</translation>
    </message>
    <message>
        <source>It starts with the validation, hot data first</source>
        <translation>Il commence avec la validation, données chaudes en premier</translation>
    </message>
    <message>
        <source>The work of moving</source>
        <translation>Le travail de migration</translation>
    </message>
    <message>
        <source>All of it goes into the setup cost</source>
        <translation>Tout entre dans le coût de mise en place</translation>
    </message>
    <message>
        <source>People and equipment</source>
        <translation>Personnel et équipement</translation>
    </message>
    <message>
        <source>To run it, in its first month</source>
        <translation>Pour l’exploiter, le premier mois</translation>
    </message>
</context>
<context>
    <name>rackoner::ResponsesView</name>
    <message>
        <source>Keep this pool</source>
        <translation>Garder cette réserve</translation>
    </message>
    <message>
        <source>Failure responses</source>
        <translation>Réponses aux pannes</translation>
    </message>
    <message>
        <source>The spare pool</source>
        <translation>La réserve de secours</translation>
    </message>
    <message>
        <source>Spares that you pay for, in whole blast radii</source>
        <translation>GPU de secours que vous payez, par rayons d’impact entiers</translation>
    </message>
    <message>
        <source>The response in use</source>
        <translation>La réponse utilisée</translation>
    </message>
    <message>
        <source>Type over what is assumed</source>
        <translation>Remplacez les hypothèses par vos valeurs</translation>
    </message>
    <message>
        <source>Apply “%1”</source>
        <translation>Appliquer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Select one to apply</source>
        <translation>Sélectionnez-en une à appliquer</translation>
    </message>
    <message>
        <source>Only training has a choice of failure responses. Inference drops a failed replica from rotation.</source>
        <translation>Seul l’entraînement a le choix de la réponse aux pannes. L’inférence sort de la rotation une réplique en panne.</translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>Avec «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This option is in use today, so applying a response also restates today’s GPUs and spend, for the same useful work.</source>
        <translation>C’est l’option actuelle&#xa0;: appliquer une réponse recalcule donc aussi les GPU et la dépense actuels, pour le même travail utile.</translation>
    </message>
</context>
<context>
    <name>rackoner::RiskPage</name>
    <message>
        <source>Winner map</source>
        <translation>Carte des gagnants</translation>
    </message>
    <message>
        <source>What moves the lead</source>
        <translation>Ce qui fait varier l’avance</translation>
    </message>
    <message>
        <source>Stresses</source>
        <translation>Chocs</translation>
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
        <translation>Marquer %1 comme inférence</translation>
    </message>
    <message>
        <source>Move everything</source>
        <translation>Tout migrer</translation>
    </message>
    <message>
        <source>Move only training</source>
        <translation>Migrer l’entraînement seul</translation>
    </message>
    <message>
        <source>Everything, or only training</source>
        <translation>Tout, ou l’entraînement seul</translation>
    </message>
    <message>
        <source>Each is sized afresh. Inference that stays runs on the overflow option, or on demand</source>
        <translation>Chaque cas est redimensionné. L’inférence qui reste s’exécute sur l’option de débordement, ou à la demande</translation>
    </message>
    <message>
        <source>Syncing weights</source>
        <translation>Synchronisation des poids</translation>
    </message>
    <message>
        <source>In a split, each new model has to be uploaded to inference. The guides give 1% to 2% of training time, with both in one region, and 1.5% is used until you give your own</source>
        <translation>Dans une répartition, chaque nouveau modèle doit être envoyé à l’inférence. Les guides indiquent 1&#xa0;% à 2&#xa0;% du temps d’entraînement, les deux étant dans la même région, et 1,5&#xa0;% est retenu tant que vous ne donnez pas votre valeur</translation>
    </message>
    <message>
        <source>An option that is paid by the hour takes all the work. Choose a commitment, a lease or own hardware to compare a split.</source>
        <translation>Une option payée à l’heure prend tout le travail. Choisissez un engagement, une location ou du matériel en propre pour comparer une répartition.</translation>
    </message>
    <message>
        <source>All the work is training. To compare a split, mark a part of it as inference, and then size both on the Options page.</source>
        <translation>Tout le travail est de l’entraînement. Pour comparer une répartition, marquez-en une partie comme inférence, puis dimensionnez les deux sur la page Options.</translation>
    </message>
    <message>
        <source>There is no training to move on its own.</source>
        <translation>Il n’y a pas d’entraînement à migrer séparément.</translation>
    </message>
</context>
<context>
    <name>rackoner::SelectionForm</name>
    <message>
        <source>First day</source>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Ventiler par</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message numerus="yes">
        <source>%n chosen</source>
        <translation>
            <numerusform>%n sélectionné</numerusform>
            <numerusform>%n sélectionnés</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackoner::SimulationView</name>
    <message>
        <source>The saving</source>
        <translation>L’économie</translation>
    </message>
    <message>
        <source>The range of the cash paid</source>
        <translation>La fourchette des décaissements</translation>
    </message>
    <message>
        <source>How much to sign for</source>
        <translation>Quelle capacité signer</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Tirages</translation>
    </message>
    <message>
        <source>Trials to suit its size</source>
        <translation>Tirages selon la taille</translation>
    </message>
    <message>
        <source>%1 trials</source>
        <translation>%1 tirages</translation>
    </message>
    <message>
        <source>Ranges…</source>
        <translation>Plages…</translation>
    </message>
    <message>
        <source>Each option’s chance, and its present cost</source>
        <translation>Les chances de chaque option, et son coût actualisé</translation>
    </message>
    <message>
        <source>What to find out next</source>
        <translation>Ce qu’il reste à éclaircir</translation>
    </message>
    <message>
        <source>Worth knowing is what you would save on average by choosing with that knowledge. The share is of the variance in the verdict’s lead. Uncertainties act together, so the shares need not add up.</source>
        <translation>La valeur de l’information est ce que vous économiseriez en moyenne en choisissant en connaissance de cause. La part est celle de la variance de l’avance du verdict. Les incertitudes agissent ensemble&#xa0;: la somme des parts ne fait donc pas forcément le total.</translation>
    </message>
</context>
<context>
    <name>rackoner::SliderPanel</name>
    <message>
        <source>Checkpoints and interruptions</source>
        <translation>Reprises et interruptions</translation>
    </message>
    <message>
        <source>Each track shows which option wins there.</source>
        <translation>Chaque piste montre quelle option l’emporte à cet endroit.</translation>
    </message>
    <message>
        <source>Measure it…</source>
        <translation>Mesurer…</translation>
    </message>
    <message>
        <source>From a scheduler’s log, a cloud bill or a monitoring export (Ctrl+I).</source>
        <translation>À partir d’un journal d’ordonnanceur, d’une facture cloud ou d’un export de supervision (Ctrl+I).</translation>
    </message>
    <message>
        <source>More assumptions</source>
        <translation>Autres hypothèses</translation>
    </message>
    <message>
        <source>Use the measured curve again</source>
        <translation>Revenir à la courbe mesurée</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>Set compliance from a regulation.</source>
        <translation>Régler la conformité d’après une réglementation.</translation>
    </message>
    <message>
        <source>Suggestions only: your counsel has the last word</source>
        <translation>Simples suggestions&#xa0;: votre conseil juridique a le dernier mot</translation>
    </message>
    <message>
        <source>Pin what-if</source>
        <translation>Épingler la variante</translation>
    </message>
    <message>
        <source>Keep the inputs as they are now under a name, to come back to and to compare (Ctrl+D).</source>
        <translation>Conserver les paramètres actuels sous un nom, pour y revenir et les comparer (Ctrl+D).</translation>
    </message>
    <message>
        <source>What-ifs</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Price paid</source>
        <translation>Prix payé</translation>
    </message>
    <message>
        <source>The measured curve is in use. %1</source>
        <translation>La courbe mesurée est utilisée. %1</translation>
    </message>
    <message>
        <source>How sure is the forecast?</source>
        <translation>La prévision est-elle sûre&#xa0;?</translation>
    </message>
    <message>
        <source>±%1 in a year</source>
        <translation>±%1 en un an</translation>
    </message>
    <message>
        <source>What stays the same when you change utilization or the price paid. At the same spend, a lower utilization means a higher peak. At the same peak, it means less spend. Click to switch.</source>
        <translation>Ce qui reste identique quand vous changez l’utilisation ou le prix payé. À dépense égale, moins d’utilisation signifie une pointe plus haute. À pointe égale, cela signifie moins de dépense. Cliquez pour changer.</translation>
    </message>
    <message>
        <source>What a GPU-hour costs today, or on demand if you own your GPUs, after any discount. At the same spend, a new price means a new number of GPUs.</source>
        <translation>Ce que coûte une heure-GPU aujourd’hui, ou à la demande si vous possédez vos GPU, après remise. À dépense égale, un nouveau prix donne un nouveau nombre de GPU.</translation>
    </message>
    <message>
        <source>Same peak</source>
        <translation>Pointe fixe</translation>
    </message>
    <message>
        <source>Same spend</source>
        <translation>Dépense fixe</translation>
    </message>
</context>
<context>
    <name>rackoner::SpeedsView</name>
    <message>
        <source>Speed on each GPU model</source>
        <translation>Vitesse sur chaque modèle de GPU</translation>
    </message>
    <message>
        <source>Once a holding or a quote has another GPU model, say here how fast each workload runs on it.</source>
        <translation>Dès qu’un élément du parc ou un devis a un autre modèle de GPU, indiquez ici la vitesse de chaque charge sur celui-ci.</translation>
    </message>
    <message>
        <source>Measured against</source>
        <translation>Par rapport à</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>How many %1s one GPU replaces for that work. Type your own benchmark, or 0 where the work cannot run. Values in italics are estimates.</source>
        <translation>Combien de %1 un GPU remplace pour ce travail. Saisissez votre propre mesure, ou 0 là où le travail ne peut pas s’exécuter. Les valeurs en italique sont des estimations.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>From the options’ own speeds, which are the same for all work.</source>
        <translation>D’après les vitesses des options, qui sont les mêmes pour tout le travail.</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Suggérer</translation>
    </message>
    <message>
        <source>From published benchmarks for this kind of work. They are tuned best cases, and your own benchmark beats them.</source>
        <translation>D’après des mesures publiées pour ce type de travail. Ce sont des cas optimisés, et votre propre mesure vaut mieux.</translation>
    </message>
    <message>
        <source>Suggest speeds</source>
        <translation>Suggérer des vitesses</translation>
    </message>
</context>
<context>
    <name>rackoner::StackView</name>
    <message>
        <source>Compared with</source>
        <translation>Comparée à</translation>
    </message>
    <message>
        <source>The cost stack</source>
        <translation>La structure des coûts</translation>
    </message>
    <message>
        <source>Two offers at one sticker price</source>
        <translation>Deux offres au même prix affiché</translation>
    </message>
    <message>
        <source>Add a second option to compare two offers.</source>
        <translation>Ajoutez une deuxième option pour comparer deux offres.</translation>
    </message>
    <message>
        <source>With both offers at one sticker price</source>
        <translation>Avec les deux offres au même prix affiché</translation>
    </message>
</context>
<context>
    <name>rackoner::StartDialog</name>
    <message>
        <source>New scenario</source>
        <translation>Nouveau scénario</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Your own case</source>
        <translation>Votre propre cas</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>With assumed storage, egress, support and staff, today comes to %1 a month.</source>
        <translation>Avec des hypothèses de stockage, de trafic sortant, de support et de personnel, l’existant revient à %1 par mois.</translation>
    </message>
    <message numerus="yes">
        <source>It compares %n option(s), on list prices and estimates that you can then replace with your own.</source>
        <translation>
            <numerusform>Le scénario compare %n option, d’après des prix publics et des estimations que vous pourrez remplacer par vos valeurs.</numerusform>
            <numerusform>Le scénario compare %n options, d’après des prix publics et des estimations que vous pourrez remplacer par vos valeurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>Pas encore de verdict</translation>
    </message>
</context>
<context>
    <name>rackoner::StartForm</name>
    <message>
        <source>%1: %2</source>
        <comment>a level of compliance and its meaning</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Nobody: we own our GPUs</source>
        <translation>Personne&#xa0;: nos GPU nous appartiennent</translation>
    </message>
    <message>
        <source>Our monthly GPU bill is</source>
        <translation>Notre facture GPU mensuelle est de</translation>
    </message>
    <message>
        <source>Our average number of GPUs is</source>
        <translation>Notre nombre moyen de GPU est de</translation>
    </message>
    <message>
        <source>We have a facility for hardware</source>
        <translation>Nous avons un site pour le matériel</translation>
    </message>
    <message>
        <source>Who do you rent from?</source>
        <translation>Chez qui louez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>How much?</source>
        <translation>Combien&#xa0;?</translation>
    </message>
    <message>
        <source>How many, and how old?</source>
        <translation>Combien, et de quel âge&#xa0;?</translation>
    </message>
    <message>
        <source>How full, on average?</source>
        <translation>Quelle utilisation moyenne&#xa0;?</translation>
    </message>
    <message>
        <source>Average ÷ peak. Keep it if you do not know.</source>
        <translation>Moyenne ÷ pic. Gardez cette valeur si vous ne savez pas.</translation>
    </message>
    <message>
        <source>What does a week look like?</source>
        <translation>À quoi ressemble une semaine&#xa0;?</translation>
    </message>
    <message>
        <source>What compliance?</source>
        <translation>Quelle conformité&#xa0;?</translation>
    </message>
    <message>
        <source>Which team?</source>
        <translation>Quelle équipe&#xa0;?</translation>
    </message>
    <message>
        <source>How many engineers at most?</source>
        <translation>Combien d’ingénieurs au plus&#xa0;?</translation>
    </message>
    <message>
        <source>Their replacement</source>
        <translation>Leur remplaçant</translation>
    </message>
    <message>
        <source>Their age</source>
        <translation>Leur âge</translation>
    </message>
    <message>
        <source>To be replaced by %1</source>
        <translation>À remplacer par %1</translation>
    </message>
    <message>
        <source>%1 (%2), at %3</source>
        <translation>%1 (%2), à %3</translation>
    </message>
    <message>
        <source>What you really pay for a GPU-hour</source>
        <translation>Ce que vous payez vraiment pour une heure de GPU</translation>
    </message>
    <message>
        <source>At list price</source>
        <translation>Au prix catalogue</translation>
    </message>
    <message>
        <source>GPUs under a commitment</source>
        <translation>GPU sous engagement</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>Aucun GPU</translation>
    </message>
    <message>
        <source>Months left</source>
        <translation>Mois restants</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>No credits</source>
        <translation>Aucun crédit</translation>
    </message>
    <message>
        <source>Months until they expire</source>
        <translation>Mois avant expiration</translation>
    </message>
    <message>
        <source>Growth in a year</source>
        <translation>Croissance en un an</translation>
    </message>
    <message>
        <source>No growth</source>
        <translation>Pas de croissance</translation>
    </message>
    <message>
        <source>Any commitment?</source>
        <translation>Un engagement&#xa0;?</translation>
    </message>
    <message>
        <source>Any credits?</source>
        <translation>Des crédits&#xa0;?</translation>
    </message>
    <message>
        <source>What work, growing how fast a year?</source>
        <translation>Quel travail, quelle croissance&#xa0;?</translation>
    </message>
    <message>
        <source>How sure is the forecast?</source>
        <translation>La prévision est-elle sûre&#xa0;?</translation>
    </message>
    <message>
        <source>In which currency?</source>
        <translation>Dans quelle devise&#xa0;?</translation>
    </message>
    <message>
        <source>%1 for one US dollar</source>
        <translation>%1 pour un dollar américain</translation>
    </message>
    <message>
        <source>An API, by the token</source>
        <translation>Une API, au jeton</translation>
    </message>
    <message>
        <source>%1 output</source>
        <translation>%1 en sortie</translation>
    </message>
    <message>
        <source>No cached input</source>
        <translation>Pas d’entrée en cache</translation>
    </message>
    <message>
        <source>Published throughput</source>
        <translation>Débit publié</translation>
    </message>
    <message>
        <source>What, at what price?</source>
        <translation>Quoi, et à quel prix ?</translation>
    </message>
    <message>
        <source>What kind of tokens?</source>
        <translation>Quel type de jetons ?</translation>
    </message>
    <message>
        <source>Our monthly API bill is</source>
        <translation>Notre facture d’API mensuelle est de</translation>
    </message>
    <message>
        <source>Our tokens a month are</source>
        <translation>Nos jetons par mois sont de</translation>
    </message>
</context>
<context>
    <name>rackoner::StressDialog</name>
    <message>
        <source>Your own stress</source>
        <translation>Votre propre choc</translation>
    </message>
    <message>
        <source>What turns out otherwise once the first contract or purchase is signed. The inputs below change from the start.</source>
        <translation>Ce qui se passe autrement que prévu une fois le premier contrat ou achat signé. Les paramètres ci-dessous changent dès le début.</translation>
    </message>
    <message>
        <source>Such as: our largest customer leaves</source>
        <translation>Par exemple&#xa0;: notre plus gros client s’en va</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Demand, against the plan</source>
        <translation>Demande, par rapport au plan</translation>
    </message>
    <message>
        <source>Demand changes after</source>
        <translation>La demande change après</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Devient</translation>
    </message>
    <message>
        <source>This stress changes nothing yet. Change the demand, or add an input.</source>
        <translation>Ce choc ne change encore rien. Modifiez la demande, ou ajoutez un paramètre.</translation>
    </message>
</context>
<context>
    <name>rackoner::StressView</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>Ce qu’il change</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add a stress…</source>
        <translation>Ajouter un choc…</translation>
    </message>
    <message>
        <source>Your own stresses</source>
        <translation>Vos propres chocs</translation>
    </message>
    <message>
        <source>Options against stresses</source>
        <translation>Les options face aux chocs</translation>
    </message>
    <message>
        <source>Remove a stress</source>
        <translation>Retirer un choc</translation>
    </message>
</context>
<context>
    <name>rackoner::ThresholdsDialog</name>
    <message>
        <source>Thresholds of the decision matrix</source>
        <translation>Seuils de la matrice de décision</translation>
    </message>
    <message>
        <source>Restore the usual values</source>
        <translation>Rétablir les valeurs usuelles</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fait</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Seuils</translation>
    </message>
    <message>
        <source>These rules of thumb are industry estimates, from vendors’ buying guides of 2025–26. They are saved with the scenario, and never change the verdict.</source>
        <translation>Ces règles empiriques sont des estimations du secteur, tirées des guides d’achat des fournisseurs de 2025-2026. Elles sont enregistrées avec le scénario, et ne changent jamais le verdict.</translation>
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
        <translation>%1, trop tard</translation>
    </message>
    <message>
        <source>Paying for both</source>
        <translation>Double paiement</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
</context>
<context>
    <name>rackoner::TimelineView</name>
    <message>
        <source>The timeline</source>
        <translation>Le calendrier</translation>
    </message>
    <message>
        <source>Cumulative cash</source>
        <translation>Décaissements cumulés</translation>
    </message>
    <message>
        <source>Without a plan</source>
        <translation>Sans plan</translation>
    </message>
    <message>
        <source>These three figures stand for the whole move. A plan works them out from four phases, the data and the people, and takes their place.</source>
        <translation>Ces trois chiffres représentent toute la migration. Un plan les calcule à partir de quatre phases, des données et du personnel, et les remplace.</translation>
    </message>
    <message>
        <source>Drag the end of a bar. The hatched part is contingency</source>
        <translation>Faites glisser l’extrémité d’une barre. La partie hachurée est la marge pour aléas</translation>
    </message>
    <message>
        <source>If it overruns</source>
        <translation>En cas de dépassement</translation>
    </message>
    <message>
        <source>Each comes on top of the contingency, while both platforms are paid for</source>
        <translation>Chacun s’ajoute à la marge pour aléas, pendant que les deux plateformes sont payées</translation>
    </message>
    <message>
        <source>From now, not discounted</source>
        <translation>À partir d’aujourd’hui, sans actualisation</translation>
    </message>
    <message>
        <source>What the move comes to</source>
        <translation>Le bilan de la migration</translation>
    </message>
    <message>
        <source>Click a number for its formula</source>
        <translation>Cliquez sur un nombre pour voir sa formule</translation>
    </message>
    <message>
        <source>Set the plan aside</source>
        <translation>Mettre le plan de côté</translation>
    </message>
    <message>
        <source>Plan the move</source>
        <translation>Planifier la migration</translation>
    </message>
</context>
<context>
    <name>rackoner::TimingView</name>
    <message>
        <source>What waiting costs</source>
        <translation>Ce que coûte l’attente</translation>
    </message>
    <message>
        <source>Working back</source>
        <translation>Rétroplanning</translation>
    </message>
    <message>
        <source>From the best month</source>
        <translation>À partir du meilleur mois</translation>
    </message>
    <message>
        <source>What time brings</source>
        <translation>Ce que le temps apporte</translation>
    </message>
    <message>
        <source>Growth, credits and today’s contract</source>
        <translation>Croissance, crédits et contrat actuel</translation>
    </message>
    <message>
        <source>Signed in %1</source>
        <translation>Signature en %1</translation>
    </message>
    <message>
        <source>Sign in %1</source>
        <translation>Signer en %1</translation>
    </message>
    <message>
        <source>Cost against the month of signature</source>
        <translation>Coût selon le mois de signature</translation>
    </message>
    <message>
        <source>Discounted. The wait is in months</source>
        <translation>Actualisé. L’attente est en mois</translation>
    </message>
</context>
<context>
    <name>rackoner::TokenCostView</name>
    <message>
        <source>To compare, give the work a throughput, and add an API for the same model.</source>
        <translation>Pour comparer, indiquez un débit et ajoutez une API pour le même modèle.</translation>
    </message>
    <message>
        <source>An API can run only inference, and there is none. Add it under “What we need”.</source>
        <translation>Une API ne peut assurer que de l’inférence, et il n’y en a pas. Ajoutez-en sous « Nos besoins ».</translation>
    </message>
    <message>
        <source>Cost of a million tokens of %1</source>
        <translation>Coût d’un million de jetons de %1</translation>
    </message>
    <message>
        <source>%1, at %2 tokens a month</source>
        <translation>%1, à %2 jetons par mois</translation>
    </message>
</context>
<context>
    <name>rackoner::TokensView</name>
    <message>
        <source>Add an API</source>
        <translation>Ajouter une API</translation>
    </message>
    <message>
        <source>Inference in tokens</source>
        <translation>L’inférence en jetons</translation>
    </message>
    <message>
        <source>Name the model and its throughput, and then an API can run the work too. Count input and output tokens together.</source>
        <translation>Indiquez le modèle et son débit : une API pourra alors assurer le travail. Comptez ensemble les jetons d’entrée et de sortie.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Tokens a month</source>
        <translation>Jetons par mois</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Jetons de sortie</translation>
    </message>
    <message>
        <source>Cached input</source>
        <translation>Entrée en cache</translation>
    </message>
    <message>
        <source>Throughput of one GPU</source>
        <translation>Débit d’un GPU</translation>
    </message>
    <message>
        <source>Throughput first</source>
        <translation>D’abord le débit</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Suggérer</translation>
    </message>
    <message>
        <source>Nothing is published for this model on these GPUs. Enter your own benchmark.</source>
        <translation>Rien n’est publié pour ce modèle sur ces GPU. Saisissez votre propre mesure.</translation>
    </message>
    <message>
        <source>At prices of your own…</source>
        <translation>À vos propres prix…</translation>
    </message>
    <message>
        <source>From the catalog…</source>
        <translation>Depuis le catalogue…</translation>
    </message>
</context>
<context>
    <name>rackoner::TornadoChart</name>
    <message>
        <source>At %1, the lead is %2.</source>
        <translation>À %1, l’avance est de %2.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1 to %2*</source>
        <translation>%1 à %2*</translation>
    </message>
    <message>
        <source>Low value</source>
        <translation>Valeur basse</translation>
    </message>
    <message>
        <source>High value</source>
        <translation>Valeur haute</translation>
    </message>
    <message>
        <source>The verdict flips</source>
        <translation>Le verdict s’inverse</translation>
    </message>
    <message>
        <source>Lead at the low value</source>
        <translation>Avance à la valeur basse</translation>
    </message>
    <message>
        <source>Lead at the high value</source>
        <translation>Avance à la valeur haute</translation>
    </message>
</context>
<context>
    <name>rackoner::TornadoView</name>
    <message>
        <source>What moves the lead</source>
        <translation>Ce qui fait varier l’avance</translation>
    </message>
</context>
<context>
    <name>rackoner::TrackSlider</name>
    <message>
        <source>None eligible</source>
        <translation>Aucune admissible</translation>
    </message>
    <message>
        <source>No option is eligible at %1.</source>
        <translation>Aucune option n’est admissible à %1.</translation>
    </message>
    <message>
        <source>No option is eligible from %1 to %2.</source>
        <translation>Aucune option n’est admissible de %1 à %2.</translation>
    </message>
    <message>
        <source>%1 wins at %2.</source>
        <translation>%1 l’emporte à %2.</translation>
    </message>
    <message>
        <source>%1 wins from %2 to %3.</source>
        <translation>%1 l’emporte de %2 à %3.</translation>
    </message>
</context>
<context>
    <name>rackoner::VerdictCard</name>
    <message>
        <source>Verdict: %1</source>
        <translation>Verdict&#xa0;: %1</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Mise à jour…</translation>
    </message>
    <message>
        <source>Nothing eligible</source>
        <translation>Rien d’admissible</translation>
    </message>
    <message>
        <source>Looking for the nearest change…</source>
        <translation>Recherche du changement le plus proche…</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Sans rival</translation>
    </message>
</context>
<context>
    <name>rackoner::VerdictNotes</name>
    <message>
        <source>Leave the choices to Rackoner</source>
        <translation>Laisser les choix à Rackoner</translation>
    </message>
    <message>
        <source>Use the best interval</source>
        <translation>Utiliser le meilleur intervalle</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) to read before acting</source>
        <translation>
            <numerusform>%n remarque à lire avant d’agir</numerusform>
            <numerusform>%n remarques à lire avant d’agir</numerusform>
        </translation>
    </message>
    <message>
        <source>We will not need the GPUs after the horizon</source>
        <translation>Nous n’aurons plus besoin des GPU après l’horizon</translation>
    </message>
</context>
<context>
    <name>rackoner::Waterfall</name>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
</context>
<context>
    <name>rackoner::Workbench</name>
    <message>
        <source>Pin what-if</source>
        <translation>Épingler la variante</translation>
    </message>
    <message>
        <source>These inputs are already pinned, as “%1”. Move a slider first.</source>
        <translation>Ces paramètres sont déjà épinglés sous le nom «&#xa0;%1&#xa0;». Déplacez d’abord un curseur.</translation>
    </message>
    <message>
        <source>Switch to “%1”</source>
        <translation>Passer à «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>rackoner::WorkloadChooser</name>
    <message>
        <source>Workload</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>The workload that utilization, run length, the demand pattern and growth act on.</source>
        <translation>La charge sur laquelle agissent l’utilisation, la durée d’exécution, le profil de demande et la croissance.</translation>
    </message>
</context>
<context>
    <name>rackoner::WorkloadsView</name>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>A campaign with dates</source>
        <translation>Une campagne avec des dates</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>Ajouter une charge</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Charges</translation>
    </message>
    <message>
        <source>Count each in the GPUs that it runs on today. A new one starts with assumptions for its data, jobs and checkpoints, which are under “More”.</source>
        <translation>Comptez chacune dans les GPU sur lesquels elle s’exécute aujourd’hui. Une nouvelle charge part d’hypothèses sur ses données, ses tâches et ses points de reprise, visibles sous « Plus ».</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Runs today on</source>
        <translation>S’exécute aujourd’hui sur</translation>
    </message>
    <message>
        <source>Average GPUs</source>
        <translation>GPU en moyenne</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Stockage</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Dans le temps</translation>
    </message>
    <message>
        <source>The work is counted in this option’s GPUs. Holdings of other providers and GPU models stop serving it.</source>
        <translation>Le travail est compté dans les GPU de cette option. Les éléments du parc d’autres fournisseurs ou modèles cessent de le servir.</translation>
    </message>
    <message>
        <source>A yearly rate, phases, a table by month, or a campaign’s dates.</source>
        <translation>Un taux annuel, des phases, un tableau par mois, ou les dates d’une campagne.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>Compté en</translation>
    </message>
</context>
</TS>
