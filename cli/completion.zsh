#compdef mm-cli

local command=${${words[2,CURRENT-1]}[(r)(play|puzzle|duel|score|solve|strategy|review|stats)]}
local strategy='--strategy=[how guesses are chosen]:strategy:(auto first knuth most-parts expected-size entropy lookahead optimal min-worst)'
local file='--file=[read rows or a saved game]:file:_files'
local guesses='--guesses=[guesses allowed]:number' hard='--hard[every guess must be a possible secret]'
local color='--color=[paint the pegs]:when:(auto always never)'
local date='--date=[the day for --daily]:YYYY-MM-DD'
local colors='black white red green purple orange yellow cyan magenta teal lime navy silver indigo violet khaki blue pink grey brown empty'
local -a search=(
    '--threads=[threads to use]:number'
    '--width=[guesses that lookahead tries at each position]:number'
    '--memo=[memory for solved positions]:megabytes'
)
local -a specs=(
    '--preset=[start from these rules]:preset:(classic super bulls-and-cows box)'
    '--pegs=[pegs in a code]:number'
    '--digits=[codes are this many digits]:number'
    "--colors=[how many colors, or which]:colors:_values -s , color $colors"
    '--symbols=[your own letters or digits]:text'
    '--no-repeats[no code uses a color twice]'
    '--no-leading-zero[the secret does not start with 0]'
    '--distinct-secret[the secret uses no color twice, but a guess may]'
    '--blanks[a guess may have empty holes, but the secret has none]'
    '--json[write JSON]'
    '--help[show the help]'
    '--version[show the version]'
)

# What follows "help" is one command.
if (( ${${words[2,CURRENT-1]}[(I)help]} )); then
    _arguments '1:command:(help)' '2:command:(play puzzle duel score solve strategy review stats)'
    return
fi

case ${command:-play} in
play)
    specs+=(
        '--seed=[play the game with this number]:number'
        '--daily[play the game of the day]'
        '--secret=[hide this code]:code'
        '--save=[save the game after every move]:file:_files'
        '--resume=[go on with a saved game]:file:_files'
        '--no-history[neither keep games nor offer kept ones]'
        $date $guesses $hard $color $strategy
    )
    ;;
puzzle)
    specs+=(
        '--seed=[make the puzzle with this number]:number'
        '--daily[the puzzle of the day]'
        '--level=[how hard the puzzle is]:level:(easy medium hard)'
        '--count=[print a sheet of puzzles]:number'
        $date $color
    )
    ;;
duel) specs+=($guesses $hard $color '--rounds=[codes to hide]:number') ;;
solve) specs+=($guesses $hard $color $file $strategy $search '--why[show what the rows prove]') ;;
strategy)
    specs+=($guesses $hard $color $file $strategy $search)
    specs+=('--first=[open with this guess]:code' '--tree=[print the whole tree]:format:(json dot)')
    ;;
review) specs+=($hard $color $file) ;;
stats) specs+=($guesses $hard) ;;
esac

_arguments $specs '1:command:(play puzzle duel score solve strategy review stats help)'
