# Bash completion for mm-cli.
_mm_cli() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} word command='' words
    local commands='play puzzle duel score solve strategy review stats'
    # Bash cuts --option=value into three words.
    if [ "$current" = = ]; then
        current=''
    elif [ "$previous" = = ]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in play | puzzle | duel | score | solve | strategy | review | stats) command=${command:-$word} ;; esac
    done

    words='--preset --pegs --digits --colors --symbols --no-repeats --no-leading-zero --distinct-secret --blanks --json --help --version'
    case ${command:-play} in
    play) words+=' --guesses --hard --color --seed --daily --date --secret --save --resume --no-history --strategy' ;;
    puzzle) words+=' --color --seed --daily --date --level --count' ;;
    duel) words+=' --guesses --hard --color --rounds' ;;
    solve) words+=' --guesses --hard --color --file --why --strategy --threads --width --memo' ;;
    strategy) words+=' --guesses --hard --color --file --strategy --first --tree --threads --width --memo' ;;
    review) words+=' --hard --color --file' ;;
    stats) words+=' --guesses --hard' ;;
    esac
    [ -n "$command" ] || words+=" $commands help"
    # What follows "help" is one command.
    if [[ " ${COMP_WORDS[*]:1:COMP_CWORD-1} " == *' help '* ]]; then
        [ -z "$command" ] && words=$commands || words=''
    fi

    case $previous in
    --preset) words='classic super bulls-and-cows box' ;;
    --strategy) words='auto first knuth most-parts expected-size entropy lookahead optimal min-worst' ;;
    --level) words='easy medium hard' ;;
    --tree) words='json dot' ;;
    --color) words='auto always never' ;;
    --colors)
        # Each name that is not yet in the list, after those that are.
        local listed=${current%"${current##*,}"}
        words=''
        for word in black white red green purple orange yellow cyan magenta teal lime navy silver \
            indigo violet khaki blue pink grey brown empty; do
            [[ ,$listed == *,$word,* ]] || words+=" $listed$word"
        done
        compopt -o nospace 2>/dev/null
        ;;
    --save | --resume | --file) words='' && compopt -o default 2>/dev/null ;;
    --seed | --date | --secret | --first | --threads | --width | --memo | --rounds | --pegs | --digits | \
        --symbols | --guesses | --count)
        words=''
        ;;
    esac
    COMPREPLY=()
    for word in $words; do
        [[ $word != "$current"* ]] || COMPREPLY+=("$word")
    done
}
complete -F _mm_cli mm-cli
