# Completes rackoner in bash. Subcommands and flags come from the program's own help, and so are never out of date.
_rackoner() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} command=("${COMP_WORDS[1]}") words=
    [[ ${command[0]} == catalog ]] && ((COMP_CWORD > 2)) && command+=("${COMP_WORDS[2]}")

    if ((COMP_CWORD == 1)); then
        words=$("$1" --help | awk '$1 == "rackoner" && $2 ~ /^[a-z-]+$/ { print $2 }')
    elif [[ ${command[0]} == *[./]* ]]; then
        return
    elif [[ $word == -* ]]; then
        words=$("$1" "${command[@]}" --help 2>/dev/null | awk '$1 ~ /^--/ { print $1 }')
    elif [[ $before == --* ]]; then
        words=$("$1" "${command[@]}" --help 2>/dev/null |
            awk -v flag="$before" '$1 == flag && $2 ~ /[|]/ { gsub(/[|]/, " ", $2); print $2 }')
    elif [[ $before == catalog ]]; then
        words="list import types"
    elif [[ $before == new ]]; then
        words=$("$1" new --list --json | awk -F '"' '$2 == "id" { print $4 }')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _rackoner rackoner
