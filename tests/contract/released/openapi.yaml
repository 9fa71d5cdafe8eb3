openapi: 3.1.0
info:
  title: Spacelanes
  version: 1.0.0
  description: 'A seed names an endless Classic Traveller (1977) universe. The service keeps no state:
    under `/v1`, one URL gives the same worlds, names, routes and weather for good. Fields marked editorial
    may be reworded.


    A suffix picks the format, and none means JSON. Objects may gain fields, and lists of strings may
    gain values. An unknown parameter is an error, and so is a repeated one that is no list. An empty
    one counts as absent, and letters in values other than the seed are read in either case. GraphQL is
    at `/graphql`.

    '
paths:
  /v1/{seed}/world:
    get:
      operationId: getFirstWorld
      summary: 'Just one world: the first in hex order, or with a UWP your own in hex 0101'
      description: 'Just one world: the first in hex order, or with a UWP your own in hex 0101.'
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      responses:
        '200':
          description: A world.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorldAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/world.{format}:
    get:
      operationId: exportFirstWorld
      summary: The same, as json, csv, txt, md, html
      description: 'Just one world: the first in hex order, or with a UWP your own in hex 0101.'
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      responses:
        '200':
          description: A world.
          content:
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/html:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/WorldAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/worlds/{hex}:
    get:
      operationId: getWorld
      summary: A world, by hex or by name
      description: A world, by hex or by name.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      responses:
        '200':
          description: A world.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorldAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found. `empty_hex`: empty hex. `unknown_name`: no world of that
            name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/worlds/{hex}.{format}:
    get:
      operationId: exportWorld
      summary: The same, as json, csv, txt, md, html
      description: A world, by hex or by name.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      responses:
        '200':
          description: A world.
          content:
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/html:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/WorldAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found. `empty_hex`: empty hex. `unknown_name`: no world of that
            name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/subsectors/{subsector}:
    get:
      operationId: getSubsector
      summary: A subsector, with its worlds and routes
      description: A subsector, with its worlds and routes.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - name: name
        in: query
        description: Your own name for this region. The files of its parts or its sector keep the thrown
          one.
        allowEmptyValue: true
        example: Far Reach
        schema:
          type: string
          pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
          maxLength: 40
          not:
            pattern: '[^\u0000-\uffff]'
      - $ref: '#/components/parameters/routes'
      - $ref: '#/components/parameters/style'
      responses:
        '200':
          description: A subsector.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubsectorAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/subsectors/{subsector}.{format}:
    get:
      operationId: exportSubsector
      summary: The same, as json, sec, tab, xml, csv, md, svg, png, html
      description: A subsector, with its worlds and routes.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: sec
        schema:
          type: string
          enum:
          - json
          - sec
          - tab
          - xml
          - csv
          - md
          - svg
          - png
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - name: name
        in: query
        description: Your own name for this region. The files of its parts or its sector keep the thrown
          one.
        allowEmptyValue: true
        example: Far Reach
        schema:
          type: string
          pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
          maxLength: 40
          not:
            pattern: '[^\u0000-\uffff]'
      - $ref: '#/components/parameters/routes'
      - $ref: '#/components/parameters/style'
      responses:
        '200':
          description: A subsector.
          content:
            text/plain:
              schema:
                type: string
            application/xml:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/SubsectorAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/sectors/{sector}:
    get:
      operationId: getSector
      summary: A sector, with its worlds and routes
      description: A sector, with its worlds and routes.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - name: name
        in: query
        description: Your own name for this region. The files of its parts or its sector keep the thrown
          one.
        allowEmptyValue: true
        example: Far Reach
        schema:
          type: string
          pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
          maxLength: 40
          not:
            pattern: '[^\u0000-\uffff]'
      - $ref: '#/components/parameters/routes'
      - $ref: '#/components/parameters/style'
      responses:
        '200':
          description: A sector.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SectorAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/sectors/{sector}.{format}:
    get:
      operationId: exportSector
      summary: The same, as json, sec, tab, xml, csv, md, svg, png, html
      description: A sector, with its worlds and routes.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: sec
        schema:
          type: string
          enum:
          - json
          - sec
          - tab
          - xml
          - csv
          - md
          - svg
          - png
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - name: name
        in: query
        description: Your own name for this region. The files of its parts or its sector keep the thrown
          one.
        allowEmptyValue: true
        example: Far Reach
        schema:
          type: string
          pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
          maxLength: 40
          not:
            pattern: '[^\u0000-\uffff]'
      - $ref: '#/components/parameters/routes'
      - $ref: '#/components/parameters/style'
      responses:
        '200':
          description: A sector.
          content:
            text/plain:
              schema:
                type: string
            application/xml:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/SectorAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/worlds/{hex}/weather:
    get:
      operationId: getWeather
      summary: A world's weather, day by day
      description: A world's weather, day by day.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: date
        in: query
        description: The first day, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^(?:00[1-9]|0[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4}$
          default: 001-1105
      - name: days
        in: query
        description: How many days. A run stops at 365-9999.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 365
          default: 7
      - name: hemisphere
        in: query
        description: Whose seasons apply.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Hemisphere'
          default: north
      - name: place
        in: query
        description: Any label for a place on the world, in any case. Each place has weather of its own.
        allowEmptyValue: true
        example: Startown
        schema:
          type: string
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff]*$
          maxLength: 64
      responses:
        '200':
          description: A run of days.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WeatherAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found. `empty_hex`: empty hex. `unknown_name`: no world of that
            name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/worlds/{hex}/weather.{format}:
    get:
      operationId: exportWeather
      summary: The same, as json, csv, txt, html
      description: A world's weather, day by day.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: date
        in: query
        description: The first day, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^(?:00[1-9]|0[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4}$
          default: 001-1105
      - name: days
        in: query
        description: How many days. A run stops at 365-9999.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 365
          default: 7
      - name: hemisphere
        in: query
        description: Whose seasons apply.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Hemisphere'
          default: north
      - name: place
        in: query
        description: Any label for a place on the world, in any case. Each place has weather of its own.
        allowEmptyValue: true
        example: Startown
        schema:
          type: string
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff]*$
          maxLength: 64
      responses:
        '200':
          description: A run of days.
          content:
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/html:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/WeatherAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found. `empty_hex`: empty hex. `unknown_name`: no world of that
            name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/worlds/{hex}/throws:
    get:
      operationId: getThrows
      summary: The dice that made a world
      description: The dice that made a world.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      responses:
        '200':
          description: The throws that made a world, in order.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThrowsAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found. `empty_hex`: empty hex. `unknown_name`: no world of that
            name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/worlds/{hex}/throws.{format}:
    get:
      operationId: exportThrows
      summary: The same, as json, txt
      description: The dice that made a world.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: txt
        schema:
          type: string
          enum:
          - json
          - txt
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      responses:
        '200':
          description: The throws that made a world, in order.
          content:
            text/plain:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/ThrowsAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found. `empty_hex`: empty hex. `unknown_name`: no world of that
            name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/worlds/{hex}/neighbours:
    get:
      operationId: getNeighbours
      summary: The worlds within a jump of one; as an image, its jump map
      description: The worlds within a jump of one; as an image, its jump map.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: jump
        in: query
        description: How far to look, in parsecs.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
          default: 2
      - $ref: '#/components/parameters/starport'
      - $ref: '#/components/parameters/trade'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/q'
      - $ref: '#/components/parameters/size'
      - $ref: '#/components/parameters/atmosphere'
      - $ref: '#/components/parameters/hydrographics'
      - $ref: '#/components/parameters/population'
      - $ref: '#/components/parameters/government'
      - $ref: '#/components/parameters/law'
      - $ref: '#/components/parameters/tech'
      - $ref: '#/components/parameters/temperature'
      - $ref: '#/components/parameters/sort'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/routes'
      - $ref: '#/components/parameters/style'
      responses:
        '200':
          description: The worlds around one, nearest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NeighboursAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found. `empty_hex`: empty hex. `unknown_name`: no world of that
            name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/worlds/{hex}/neighbours.{format}:
    get:
      operationId: exportNeighbours
      summary: The same, as json, csv, svg, png
      description: The worlds within a jump of one; as an image, its jump map.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          - png
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: jump
        in: query
        description: How far to look, in parsecs.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
          default: 2
      - $ref: '#/components/parameters/starport'
      - $ref: '#/components/parameters/trade'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/q'
      - $ref: '#/components/parameters/size'
      - $ref: '#/components/parameters/atmosphere'
      - $ref: '#/components/parameters/hydrographics'
      - $ref: '#/components/parameters/population'
      - $ref: '#/components/parameters/government'
      - $ref: '#/components/parameters/law'
      - $ref: '#/components/parameters/tech'
      - $ref: '#/components/parameters/temperature'
      - $ref: '#/components/parameters/sort'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/routes'
      - $ref: '#/components/parameters/style'
      responses:
        '200':
          description: The worlds around one, nearest first.
          content:
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/NeighboursAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found. `empty_hex`: empty hex. `unknown_name`: no world of that
            name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/worlds/{hex}/journey:
    get:
      operationId: getJourney
      summary: The way to another world with the fewest jumps, then the fewest parsecs
      description: The way to another world with the fewest jumps, then the fewest parsecs.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: to
        in: query
        description: 'The destination, within 100 parsecs: a hex like `0608` or a world''s name, with
          `@x,y` outside sector 0,0.'
        required: true
        example: '0608'
        schema:
          type: string
          pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
          maxLength: 64
      - name: by
        in: query
        description: '`passage` keeps to charted routes; a `ship` goes to any world within its jump.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Travel'
          default: passage
      - name: jump
        in: query
        description: 'The longest leg, in parsecs: by default 4 by passage, 1 by ship.'
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: fuel
        in: query
        description: 'Where to stop between the two ends: at `any` world, where fuel is `available` from
          a port, a gas giant or water, or only at class A and B ports, where it is `refined`.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Fuel'
          default: any
      responses:
        '200':
          description: A journey.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JourneyAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found. `empty_hex`: empty hex. `unknown_name`: no world of that
            name. `no_journey`: no such journey. `too_far`: too far for one journey.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/worlds/{hex}/journey.{format}:
    get:
      operationId: exportJourney
      summary: The same, as json, csv, txt
      description: The way to another world with the fewest jumps, then the fewest parsecs.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: to
        in: query
        description: 'The destination, within 100 parsecs: a hex like `0608` or a world''s name, with
          `@x,y` outside sector 0,0.'
        required: true
        example: '0608'
        schema:
          type: string
          pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
          maxLength: 64
      - name: by
        in: query
        description: '`passage` keeps to charted routes; a `ship` goes to any world within its jump.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Travel'
          default: passage
      - name: jump
        in: query
        description: 'The longest leg, in parsecs: by default 4 by passage, 1 by ship.'
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: fuel
        in: query
        description: 'Where to stop between the two ends: at `any` world, where fuel is `available` from
          a port, a gas giant or water, or only at class A and B ports, where it is `refined`.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Fuel'
          default: any
      responses:
        '200':
          description: A journey.
          content:
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/JourneyAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found. `empty_hex`: empty hex. `unknown_name`: no world of that
            name. `no_journey`: no such journey. `too_far`: too far for one journey.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/worlds/{hex}/routes:
    get:
      operationId: getWorldRoutes
      summary: A world's routes
      description: A world's routes.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: Routes, by start and then end.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoutesAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found. `empty_hex`: empty hex. `unknown_name`: no world of that
            name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/worlds/{hex}/routes.{format}:
    get:
      operationId: exportWorldRoutes
      summary: The same, as json, csv
      description: A world's routes.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: Routes, by start and then end.
          content:
            text/csv:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/RoutesAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found. `empty_hex`: empty hex. `unknown_name`: no world of that
            name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/subsectors/{subsector}/routes:
    get:
      operationId: getSubsectorRoutes
      summary: The routes with an end in a subsector
      description: The routes with an end in a subsector.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: Routes, by start and then end.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoutesAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/subsectors/{subsector}/routes.{format}:
    get:
      operationId: exportSubsectorRoutes
      summary: The same, as json, csv
      description: The routes with an end in a subsector.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: Routes, by start and then end.
          content:
            text/csv:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/RoutesAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/sectors/{sector}/routes:
    get:
      operationId: getSectorRoutes
      summary: The routes with an end in a sector
      description: The routes with an end in a sector.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: Routes, by start and then end.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoutesAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/sectors/{sector}/routes.{format}:
    get:
      operationId: exportSectorRoutes
      summary: The same, as json, csv
      description: The routes with an end in a sector.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: Routes, by start and then end.
          content:
            text/csv:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/RoutesAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/subsectors/{subsector}/worlds:
    get:
      operationId: getSubsectorWorlds
      summary: Search a subsector's worlds
      description: Search a subsector's worlds.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/starport'
      - $ref: '#/components/parameters/trade'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/q'
      - $ref: '#/components/parameters/size'
      - $ref: '#/components/parameters/atmosphere'
      - $ref: '#/components/parameters/hydrographics'
      - $ref: '#/components/parameters/population'
      - $ref: '#/components/parameters/government'
      - $ref: '#/components/parameters/law'
      - $ref: '#/components/parameters/tech'
      - $ref: '#/components/parameters/temperature'
      - $ref: '#/components/parameters/sort'
      - $ref: '#/components/parameters/limit'
      responses:
        '200':
          description: The worlds that pass the filters.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorldsAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/subsectors/{subsector}/worlds.{format}:
    get:
      operationId: exportSubsectorWorlds
      summary: The same, as json, csv
      description: Search a subsector's worlds.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/starport'
      - $ref: '#/components/parameters/trade'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/q'
      - $ref: '#/components/parameters/size'
      - $ref: '#/components/parameters/atmosphere'
      - $ref: '#/components/parameters/hydrographics'
      - $ref: '#/components/parameters/population'
      - $ref: '#/components/parameters/government'
      - $ref: '#/components/parameters/law'
      - $ref: '#/components/parameters/tech'
      - $ref: '#/components/parameters/temperature'
      - $ref: '#/components/parameters/sort'
      - $ref: '#/components/parameters/limit'
      responses:
        '200':
          description: The worlds that pass the filters.
          content:
            text/csv:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/WorldsAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/sectors/{sector}/worlds:
    get:
      operationId: getSectorWorlds
      summary: Search a sector's worlds
      description: Search a sector's worlds.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/starport'
      - $ref: '#/components/parameters/trade'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/q'
      - $ref: '#/components/parameters/size'
      - $ref: '#/components/parameters/atmosphere'
      - $ref: '#/components/parameters/hydrographics'
      - $ref: '#/components/parameters/population'
      - $ref: '#/components/parameters/government'
      - $ref: '#/components/parameters/law'
      - $ref: '#/components/parameters/tech'
      - $ref: '#/components/parameters/temperature'
      - $ref: '#/components/parameters/sort'
      - $ref: '#/components/parameters/limit'
      responses:
        '200':
          description: The worlds that pass the filters.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorldsAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/sectors/{sector}/worlds.{format}:
    get:
      operationId: exportSectorWorlds
      summary: The same, as json, csv
      description: Search a sector's worlds.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/starport'
      - $ref: '#/components/parameters/trade'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/q'
      - $ref: '#/components/parameters/size'
      - $ref: '#/components/parameters/atmosphere'
      - $ref: '#/components/parameters/hydrographics'
      - $ref: '#/components/parameters/population'
      - $ref: '#/components/parameters/government'
      - $ref: '#/components/parameters/law'
      - $ref: '#/components/parameters/tech'
      - $ref: '#/components/parameters/temperature'
      - $ref: '#/components/parameters/sort'
      - $ref: '#/components/parameters/limit'
      responses:
        '200':
          description: The worlds that pass the filters.
          content:
            text/csv:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/WorldsAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /v1/{seed}/imports:
    post:
      operationId: importSector
      summary: Your own sector file, with climate, descriptions and routes
      description: Your own sector file, with climate, descriptions and routes.
      tags:
      - imports
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/rules'
      - name: sector
        in: query
        description: 'Where the sector lies: by default where its file says, or at 0,0.'
        allowEmptyValue: true
        example: 0,0
        schema:
          type: string
          pattern: ^-?[0-9]{1,3},-?[0-9]{1,3}$
      - name: subsector
        in: query
        description: Answer only this subsector of the file.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/SubsectorLetter'
      - name: name
        in: query
        description: Your own name for this region. The files of its parts or its sector keep the thrown
          one.
        allowEmptyValue: true
        example: Far Reach
        schema:
          type: string
          pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
          maxLength: 40
          not:
            pattern: '[^\u0000-\uffff]'
      - $ref: '#/components/parameters/routes'
      - $ref: '#/components/parameters/style'
      - name: strict
        in: query
        description: Refuse the file if any row or field cannot be read.
        allowEmptyValue: true
        schema:
          type: boolean
          default: false
      responses:
        '200':
          description: A user's own sector, with climate, descriptions and routes.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportAnswer'
          headers:
            Spacelanes-Warnings:
              description: How many warnings there are.
              schema:
                type: integer
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '413':
          description: '`too_large`: too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '422':
          description: '`unreadable_file`: unreadable file.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
      requestBody:
        required: true
        description: T5 columns, T5 tabs, legacy SEC or CSV, of up to 2,097,152 bytes. Its format is told
          from its content, whatever its media type.
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: 'hex,name,uwp

              0101,Nadir Prime,E572366-5

              0102,Haven,B572666-9

              '
  /v1/{seed}/imports.{format}:
    post:
      operationId: convertSector
      summary: The same, as json, sec, tab, xml, csv, md, svg, png, html
      description: Your own sector file, with climate, descriptions and routes.
      tags:
      - imports
      parameters:
      - $ref: '#/components/parameters/seed'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: sec
        schema:
          type: string
          enum:
          - json
          - sec
          - tab
          - xml
          - csv
          - md
          - svg
          - png
          - html
      - $ref: '#/components/parameters/rules'
      - name: sector
        in: query
        description: 'Where the sector lies: by default where its file says, or at 0,0.'
        allowEmptyValue: true
        example: 0,0
        schema:
          type: string
          pattern: ^-?[0-9]{1,3},-?[0-9]{1,3}$
      - name: subsector
        in: query
        description: Answer only this subsector of the file.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/SubsectorLetter'
      - name: name
        in: query
        description: Your own name for this region. The files of its parts or its sector keep the thrown
          one.
        allowEmptyValue: true
        example: Far Reach
        schema:
          type: string
          pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
          maxLength: 40
          not:
            pattern: '[^\u0000-\uffff]'
      - $ref: '#/components/parameters/routes'
      - $ref: '#/components/parameters/style'
      - name: strict
        in: query
        description: Refuse the file if any row or field cannot be read.
        allowEmptyValue: true
        schema:
          type: boolean
          default: false
      responses:
        '200':
          description: A user's own sector, with climate, descriptions and routes.
          content:
            text/plain:
              schema:
                type: string
            application/xml:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/ImportAnswer'
          headers:
            Spacelanes-Warnings:
              description: How many warnings there are.
              schema:
                type: integer
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '413':
          description: '`too_large`: too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '422':
          description: '`unreadable_file`: unreadable file.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
      requestBody:
        required: true
        description: T5 columns, T5 tabs, legacy SEC or CSV, of up to 2,097,152 bytes. Its format is told
          from its content, whatever its media type.
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: 'hex,name,uwp

              0101,Nadir Prime,E572366-5

              0102,Haven,B572666-9

              '
  /rules/{rules}:
    get:
      operationId: getRules
      summary: The tables and labels of a ruleset
      description: The tables and labels of a ruleset.
      tags:
      - service
      parameters:
      - name: rules
        in: path
        description: 'The ruleset: `classic` follows the articles, `book77` the book as printed in 1977.'
        required: true
        example: classic
        schema:
          $ref: '#/components/schemas/Rules'
      responses:
        '200':
          description: A ruleset.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/html: {}
  /random/{path}:
    get:
      operationId: getRandom
      summary: A redirect to a path in a fresh universe
      description: A redirect to a path in a fresh universe.
      tags:
      - service
      parameters:
      - name: path
        in: path
        description: Whatever may follow `/v1/{seed}/`, slashes and all, like `subsectors/A.svg`.
        required: true
        example: world
        schema:
          type: string
          minLength: 1
      responses:
        '302':
          description: A fresh seed each time.
          headers:
            Location:
              description: The same path and query under a seed.
              schema:
                type: string
        default:
          description: What the path itself answers, once the redirect is followed.
  /healthz:
    get:
      operationId: getHealth
      summary: Whether the service is up
      description: Whether the service is up.
      tags:
      - service
      parameters: []
      responses:
        '200':
          description: The service is up.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
components:
  schemas:
    Rules:
      type: string
      enum:
      - classic
      - book77
      title: Rules
    Density:
      description: 'How many hexes hold a world: one, two, three or four in six.'
      enum:
      - rift
      - sparse
      - standard
      - dense
      title: Density
      type: string
    RouteSet:
      type: string
      enum:
      - charted
      - all
      title: RouteSet
    Style:
      type: string
      enum:
      - screen
      - print
      title: Style
    Hemisphere:
      description: The half of a world whose seasons apply.
      enum:
      - north
      - south
      title: Hemisphere
      type: string
    StarportClass:
      type: string
      enum:
      - A
      - B
      - C
      - D
      - E
      - X
      title: StarportClass
    TradeCode:
      type: string
      enum:
      - Ag
      - As
      - Ba
      - De
      - Fl
      - Ga
      - Hi
      - Ht
      - Ic
      - In
      - Lo
      - Lt
      - Na
      - Ni
      - Po
      - Ri
      - Va
      - Wa
      title: TradeCode
    BaseKind:
      type: string
      enum:
      - clan
      - corsair
      - depot
      - embassy
      - exploration
      - military
      - naval
      - other
      - outpost
      - scout
      - tlaukhu
      - way station
      title: BaseKind
    SortKey:
      type: string
      enum:
      - hex
      - -hex
      - name
      - -name
      - starport
      - -starport
      - size
      - -size
      - atmosphere
      - -atmosphere
      - hydrographics
      - -hydrographics
      - population
      - -population
      - government
      - -government
      - law
      - -law
      - tech
      - -tech
      - temperature
      - -temperature
      title: SortKey
      x-enum-varnames:
      - hex
      - hex_descending
      - name
      - name_descending
      - starport
      - starport_descending
      - size
      - size_descending
      - atmosphere
      - atmosphere_descending
      - hydrographics
      - hydrographics_descending
      - population
      - population_descending
      - government
      - government_descending
      - law
      - law_descending
      - tech
      - tech_descending
      - temperature
      - temperature_descending
    Travel:
      type: string
      enum:
      - passage
      - ship
      title: Travel
    Fuel:
      type: string
      enum:
      - any
      - available
      - refined
      title: Fuel
    SubsectorLetter:
      type: string
      enum:
      - A
      - B
      - C
      - D
      - E
      - F
      - G
      - H
      - I
      - J
      - K
      - L
      - M
      - N
      - O
      - P
      title: SubsectorLetter
    Adjacent:
      description: 'The addresses of the four regions around one. Null past the edge of the plane, and
        in an

        import.'
      properties:
        coreward:
          anyOf:
          - type: string
          - type: 'null'
        rimward:
          anyOf:
          - type: string
          - type: 'null'
        spinward:
          anyOf:
          - type: string
          - type: 'null'
        trailing:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - coreward
      - rimward
      - spinward
      - trailing
      title: Adjacent
      type: object
    Atmosphere:
      description: The air.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        protection:
          description: What a traveller needs outdoors. Editorial.
          type: string
      required:
      - code
      - value
      - label
      - protection
      title: Atmosphere
      type: object
    Characteristic:
      description: One digit of a profile.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
      required:
      - code
      - value
      - label
      title: Characteristic
      type: object
    Climate:
      description: Tilt, average temperature, and how the temperature moves.
      properties:
        code:
          description: 'Two digits: tilt, then temperature.'
          type: string
        tilt:
          $ref: '#/components/schemas/Tilt'
        temperature:
          $ref: '#/components/schemas/Temperature'
          description: The year's average.
        seasonal_swing:
          description: Steps above the average at midsummer, and below it at midwinter.
          type: integer
        day_night_swing:
          description: Steps above the season's temperature by day and below it by night, in atmospheres
            0 and 1.
          type: integer
        midsummer:
          description: The day of the year, 1-365, of midsummer in the north. It allows for a negative
            tilt.
          type: integer
      required:
      - code
      - tilt
      - temperature
      - seasonal_swing
      - day_night_swing
      - midsummer
      title: Climate
      type: object
    Criterion:
      description: The digits that one characteristic may have.
      properties:
        characteristic:
          type: string
        codes:
          items:
            type: string
          type: array
      required:
      - characteristic
      - codes
      title: Criterion
      type: object
    Day:
      description: One day's weather.
      properties:
        date:
          description: '`DDD-YYYY`.'
          type: string
        season:
          anyOf:
          - $ref: '#/components/schemas/Season'
          - type: 'null'
          description: Null on a world with no seasons.
        temperature:
          $ref: '#/components/schemas/Temperature'
          description: The season's, on this day.
        high:
          anyOf:
          - $ref: '#/components/schemas/Temperature'
          - type: 'null'
          description: By day, in atmospheres 0 and 1.
        low:
          anyOf:
          - $ref: '#/components/schemas/Temperature'
          - type: 'null'
          description: By night, in atmospheres 0 and 1.
        event:
          anyOf:
          - $ref: '#/components/schemas/WeatherEvent'
          - type: 'null'
        summary:
          description: The day in words, to read aloud. Editorial.
          type: string
      required:
      - date
      - season
      - temperature
      - high
      - low
      - event
      - summary
      title: Day
      type: object
    FileWarning:
      description: Something in an imported file that was not taken as it stood.
      properties:
        line:
          anyOf:
          - type: integer
          - type: 'null'
          description: Counted from 1. Null when it concerns the whole file.
        code:
          description: '`unreadable_row`, `unreadable_field`, `duplicate_hex`, `trade_codes`, `several_sectors`,
            `unknown_columns` or `more_warnings`. The list may grow.'
          type: string
        detail:
          description: The cause. Editorial.
          type: string
      required:
      - line
      - code
      - detail
      title: FileWarning
      type: object
    Government:
      description: Who rules.
      properties:
        code:
          type: string
        value:
          type: integer
        label:
          description: Editorial.
          type: string
        held_by:
          anyOf:
          - $ref: '#/components/schemas/Place'
          - type: 'null'
          description: The world that holds a captive government (6). Null otherwise, and under military
            rule.
        territories:
          description: The states of a world in disunion (7). Empty otherwise.
          items:
            $ref: '#/components/schemas/Territory'
          type: array
      required:
      - code
      - value
      - label
      - held_by
      - territories
      title: Government
      type: object
    Health:
      description: The service is up.
      properties:
        status:
          description: Always `ok`.
          type: string
        release:
          description: The release number of the service.
          type: string
      required:
      - status
      - release
      title: Health
      type: object
    Hydrographics:
      description: Tenths of the surface under liquid or ice.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        percent:
          type: integer
      required:
      - code
      - value
      - label
      - percent
      title: Hydrographics
      type: object
    ImportAnswer:
      description: A user's own sector, with climate, descriptions and routes.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        sector:
          $ref: '#/components/schemas/Sector'
          description: With the `subsector` option, it holds only that subsector's worlds and routes.
        subsector:
          anyOf:
          - $ref: '#/components/schemas/Subsector'
          - type: 'null'
          description: The subsector that was asked for, if any.
        warnings:
          items:
            $ref: '#/components/schemas/FileWarning'
          type: array
      required:
      - universe
      - sector
      - subsector
      - warnings
      title: ImportAnswer
      type: object
    Journey:
      description: The way between two worlds with the fewest jumps, and then the fewest parsecs.
      properties:
        jumps:
          type: integer
        parsecs:
          type: integer
        stops:
          description: Both ends included. The choice among equally short journeys is editorial.
          items:
            $ref: '#/components/schemas/Stop'
          type: array
      required:
      - jumps
      - parsecs
      - stops
      title: Journey
      type: object
    JourneyAnswer:
      description: A journey.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        journey:
          $ref: '#/components/schemas/Journey'
      required:
      - universe
      - journey
      title: JourneyAnswer
      type: object
    Law:
      description: How closely the law controls weapons and people.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        avoid_arrest:
          description: On meeting an enforcer, throw this or more on 2D to avoid arrest.
          type: integer
        prohibited:
          description: All that is banned at this level. Editorial.
          items:
            type: string
          type: array
      required:
      - code
      - value
      - label
      - avoid_arrest
      - prohibited
      title: Law
      type: object
    ModifierRow:
      description: A DM on a throw.
      properties:
        throw:
          description: '`hydrographics`, `tech` or `severity`.'
          type: string
        characteristic:
          type: string
        codes:
          description: The digits of that characteristic at which it applies.
          items:
            type: string
          type: array
        dm:
          type: integer
      required:
      - throw
      - characteristic
      - codes
      - dm
      title: ModifierRow
      type: object
    Neighbour:
      description: A world near another.
      properties:
        distance:
          description: In parsecs.
          type: integer
        world:
          $ref: '#/components/schemas/World'
      required:
      - distance
      - world
      title: Neighbour
      type: object
    NeighboursAnswer:
      description: The worlds around one, nearest first.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        neighbours:
          items:
            $ref: '#/components/schemas/Neighbour'
          type: array
      required:
      - universe
      - neighbours
      title: NeighboursAnswer
      type: object
    OccurrenceRow:
      description: A hex holds a world when 1D plus the DM meets the target.
      properties:
        density:
          $ref: '#/components/schemas/Density'
        dm:
          type: integer
        target:
          type: integer
      required:
      - density
      - dm
      - target
      title: OccurrenceRow
      type: object
    Place:
      description: A world or a subsector, by address and name.
      properties:
        address:
          description: In full, like `0304@0,0` or `A@0,0`.
          type: string
        name:
          type: string
      required:
      - address
      - name
      title: Place
      type: object
    Population:
      description: The number of inhabitants, as a power of ten.
      properties:
        code:
          type: string
        value:
          type: integer
        label:
          description: Editorial.
          type: string
        inhabitants:
          anyOf:
          - type: integer
          - type: 'null'
          description: The T5 multiplier times ten to the value; 0 at population 0, and null above F.
        concentration:
          anyOf:
          - type: integer
          - type: 'null'
          description: From 1, evenly spread, to 6, a single city. Null at population 0.
      required:
      - code
      - value
      - label
      - inhabitants
      - concentration
      title: Population
      type: object
    Problem:
      description: An error, as in RFC 9457.
      properties:
        type:
          description: 'A URI for the kind of problem: `urn:spacelanes:problem:` and the code.'
          type: string
        title:
          description: Editorial.
          type: string
        status:
          type: integer
        code:
          description: The kind of problem. Stable; the list may grow.
          type: string
        detail:
          description: What went wrong, and what to do instead. Editorial.
          type: string
        parameter:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: With `invalid_parameter`, the one at fault.
        nearest:
          anyOf:
          - items:
              $ref: '#/components/schemas/Place'
            type: array
          - type: 'null'
          default: null
          description: With `empty_hex`, the nearest worlds. With `unknown_name`, those with the nearest
            names.
        warnings:
          anyOf:
          - items:
              $ref: '#/components/schemas/FileWarning'
            type: array
          - type: 'null'
          default: null
          description: With `unreadable_file`, the rows that could not be read.
      required:
      - type
      - title
      - status
      - code
      - detail
      title: Problem
      type: object
    Route:
      description: A spacelane, on which travellers can book passage both ways.
      properties:
        start:
          $ref: '#/components/schemas/Place'
          description: The end with the lower x, then y.
        end:
          $ref: '#/components/schemas/Place'
        jump:
          description: Its length in parsecs, 1 to 4.
          type: integer
        charted:
          description: False when shorter routes join the same ends in at most one parsec more.
          type: boolean
      required:
      - start
      - end
      - jump
      - charted
      title: Route
      type: object
    RouteRow:
      description: The chance of a route between two classes of starport.
      properties:
        starports:
          description: Like `A-C`.
          type: string
        targets:
          description: The target on 1D at jump 1, 2 and so on. There is no route beyond the last.
          items:
            type: integer
          type: array
      required:
      - starports
      - targets
      title: RouteRow
      type: object
    RoutesAnswer:
      description: Routes, by start and then end.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        routes:
          items:
            $ref: '#/components/schemas/Route'
          type: array
      required:
      - universe
      - routes
      title: RoutesAnswer
      type: object
    RulesAnswer:
      description: A ruleset.
      properties:
        rules:
          $ref: '#/components/schemas/Tables'
      required:
      - rules
      title: RulesAnswer
      type: object
    Season:
      description: A quarter of the year. Summer is centred on midsummer.
      enum:
      - summer
      - autumn
      - winter
      - spring
      title: Season
      type: string
    Sector:
      description: 32 by 40 hexes.
      properties:
        address:
          type: string
        name:
          type: string
        worlds:
          description: In hex order.
          items:
            $ref: '#/components/schemas/World'
          type: array
        routes:
          description: Every route with an end here.
          items:
            $ref: '#/components/schemas/Route'
          type: array
        adjacent:
          $ref: '#/components/schemas/Adjacent'
        unsurveyed:
          description: Only an import has any.
          items:
            $ref: '#/components/schemas/UnsurveyedWorld'
          type: array
        subsectors:
          description: All sixteen, A to P.
          items:
            $ref: '#/components/schemas/Place'
          type: array
      required:
      - address
      - name
      - worlds
      - routes
      - adjacent
      - unsurveyed
      - subsectors
      title: Sector
      type: object
    SectorAnswer:
      description: A sector.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        sector:
          $ref: '#/components/schemas/Sector'
      required:
      - universe
      - sector
      title: SectorAnswer
      type: object
    Severity:
      description: How bad a weather event is, from the mildest.
      enum:
      - limited
      - minor
      - moderate
      - major
      - extreme
      title: Severity
      type: string
    SeverityRow:
      description: A severity of weather.
      properties:
        severity:
          $ref: '#/components/schemas/Severity'
        throws:
          description: The results of 2D plus DMs that give it.
          items:
            type: integer
          type: array
        skill_dm:
          type: integer
      required:
      - severity
      - throws
      - skill_dm
      title: SeverityRow
      type: object
    Size:
      description: Diameter in thousands of miles. 0 is an asteroid complex.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        diameter_miles:
          type: integer
        diameter_km:
          type: integer
        gravity:
          description: 'In g: size / 8.'
          type: number
        item_slots:
          description: 'How many more (or fewer) items a traveller carries here: 7 - size.'
          type: integer
      required:
      - code
      - value
      - label
      - diameter_miles
      - diameter_km
      - gravity
      - item_slots
      title: Size
      type: object
    Starport:
      description: The world's main landing place. No local law applies there.
      properties:
        code:
          description: A (the best) to E, or X for none.
          type: string
        label:
          description: Its quality. Editorial.
          type: string
        fuel:
          description: 'What it sells: `refined`, `unrefined` or `none`. A scout base has refined fuel
            for scouts.'
          type: string
        yard:
          description: What it builds and repairs. Editorial.
          type: string
      required:
      - code
      - label
      - fuel
      - yard
      title: Starport
      type: object
    StarportRow:
      description: A class of starport, and its bases.
      properties:
        starport:
          $ref: '#/components/schemas/Starport'
        throws:
          description: The results of 2D that give it.
          items:
            type: integer
          type: array
        naval_base:
          anyOf:
          - type: integer
          - type: 'null'
          description: The target on 2D. Null where there is never one.
        scout_base:
          anyOf:
          - type: integer
          - type: 'null'
          description: The target on 2D. Null where there is never one.
      required:
      - starport
      - throws
      - naval_base
      - scout_base
      title: StarportRow
      type: object
    Stop:
      description: A world on a journey.
      properties:
        address:
          type: string
        name:
          type: string
        uwp:
          type: string
        jump:
          description: Parsecs from the stop before; 0 at the start.
          type: integer
        fuel:
          description: 'What is to be had: `refined` or `unrefined` at the port, `gas giant`, `water`.'
          items:
            type: string
          type: array
      required:
      - address
      - name
      - uwp
      - jump
      - fuel
      title: Stop
      type: object
    Subsector:
      description: 8 by 10 hexes.
      properties:
        address:
          type: string
        name:
          type: string
        worlds:
          description: In hex order.
          items:
            $ref: '#/components/schemas/World'
          type: array
        routes:
          description: Every route with an end here.
          items:
            $ref: '#/components/schemas/Route'
          type: array
        adjacent:
          $ref: '#/components/schemas/Adjacent'
        unsurveyed:
          description: Only an import has any.
          items:
            $ref: '#/components/schemas/UnsurveyedWorld'
          type: array
      required:
      - address
      - name
      - worlds
      - routes
      - adjacent
      - unsurveyed
      title: Subsector
      type: object
    SubsectorAnswer:
      description: A subsector.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        subsector:
          $ref: '#/components/schemas/Subsector'
      required:
      - universe
      - subsector
      title: SubsectorAnswer
      type: object
    T5:
      description: The fields of a Traveller 5 sector file. Any of them may be null in an imported world.
      properties:
        remarks:
          anyOf:
          - items:
              type: string
            type: array
          - type: 'null'
          description: Trade codes by T5's criteria, then `O:hex` or `Mr` for a captive government.
        importance:
          anyOf:
          - type: integer
          - type: 'null'
          description: The importance extension, {Ix}.
        economic:
          anyOf:
          - type: string
          - type: 'null'
          description: 'The economic extension, (Ex): resources, labour, infrastructure, efficiency.'
        cultural:
          anyOf:
          - type: string
          - type: 'null'
          description: 'The cultural extension, [Cx]: heterogeneity, acceptance, strangeness, symbols.'
        resource_units:
          anyOf:
          - type: integer
          - type: 'null'
          description: RU, the product of the economic extension.
        nobility:
          anyOf:
          - type: string
          - type: 'null'
        bases:
          anyOf:
          - type: string
          - type: 'null'
          description: Base letters, like `NS`.
        zone:
          anyOf:
          - type: string
          - type: 'null'
          description: The travel zone, like `A` (amber) or `R` (red). Only imported worlds have one.
        pbg:
          anyOf:
          - type: string
          - type: 'null'
          description: Population multiplier, planetoid belts, gas giants.
        worlds:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many worlds the system has.
        allegiance:
          anyOf:
          - type: string
          - type: 'null'
        stars:
          anyOf:
          - type: string
          - type: 'null'
          description: Brightest first, like `K1 V M4 V`.
      required:
      - remarks
      - importance
      - economic
      - cultural
      - resource_units
      - nobility
      - bases
      - zone
      - pbg
      - worlds
      - allegiance
      - stars
      title: T5
      type: object
    Tables:
      description: The tables of a ruleset, with a label for every value that can be thrown.
      properties:
        name:
          type: string
        description:
          description: Editorial.
          type: string
        occurrence:
          items:
            $ref: '#/components/schemas/OccurrenceRow'
          type: array
        starports:
          items:
            $ref: '#/components/schemas/StarportRow'
          type: array
        routes:
          items:
            $ref: '#/components/schemas/RouteRow'
          type: array
        size:
          items:
            $ref: '#/components/schemas/Size'
          type: array
        atmosphere:
          items:
            $ref: '#/components/schemas/Atmosphere'
          type: array
        hydrographics:
          items:
            $ref: '#/components/schemas/Hydrographics'
          type: array
        population:
          items:
            $ref: '#/components/schemas/Characteristic'
          type: array
        government:
          items:
            $ref: '#/components/schemas/Characteristic'
          type: array
        law:
          items:
            $ref: '#/components/schemas/Law'
          type: array
        tech:
          items:
            $ref: '#/components/schemas/Characteristic'
          type: array
        modifiers:
          items:
            $ref: '#/components/schemas/ModifierRow'
          type: array
        trade_codes:
          items:
            $ref: '#/components/schemas/TradeCodeRow'
          type: array
        tilt:
          items:
            $ref: '#/components/schemas/Tilt'
          type: array
        temperature:
          items:
            $ref: '#/components/schemas/Temperature'
          type: array
        severity:
          items:
            $ref: '#/components/schemas/SeverityRow'
          type: array
        weather_kinds:
          items:
            type: string
          type: array
      required:
      - name
      - description
      - occurrence
      - starports
      - routes
      - size
      - atmosphere
      - hydrographics
      - population
      - government
      - law
      - tech
      - modifiers
      - trade_codes
      - tilt
      - temperature
      - severity
      - weather_kinds
      title: Tables
      type: object
    Temperature:
      description: A step on the temperature table, from 0 to C.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        fahrenheit:
          type: integer
        celsius:
          type: integer
      required:
      - code
      - value
      - label
      - fahrenheit
      - celsius
      title: Temperature
      type: object
    Territory:
      description: One of the states of a world in disunion.
      properties:
        name:
          type: string
        government:
          $ref: '#/components/schemas/Characteristic'
        law:
          $ref: '#/components/schemas/Law'
      required:
      - name
      - government
      - law
      title: Territory
      type: object
    Throw:
      description: One throw of the dice that made a world.
      properties:
        name:
          description: What it decided, like `atmosphere`.
          type: string
        dice:
          description: The faces, each from 1 to 6.
          items:
            type: integer
          type: array
        modifier:
          description: All DMs together.
          type: integer
        result:
          description: The dice plus the modifier, held to the rule's floor and cap.
          type: integer
      required:
      - name
      - dice
      - modifier
      - result
      title: Throw
      type: object
    ThrowsAnswer:
      description: The throws that made a world, in order.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        world:
          $ref: '#/components/schemas/Place'
        throws:
          items:
            $ref: '#/components/schemas/Throw'
          type: array
      required:
      - universe
      - world
      - throws
      title: ThrowsAnswer
      type: object
    Tilt:
      description: Axial tilt, which sets how far the seasons swing.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        degrees:
          description: A negative tilt swaps the hemispheres' seasons.
          type: integer
      required:
      - code
      - value
      - label
      - degrees
      title: Tilt
      type: object
    TradeCodeRow:
      description: A trade code. A world has it when it meets every criterion.
      properties:
        code:
          type: string
        label:
          description: Editorial.
          type: string
        criteria:
          items:
            $ref: '#/components/schemas/Criterion'
          type: array
      required:
      - code
      - label
      - criteria
      title: TradeCodeRow
      type: object
    UniverseSettings:
      description: All that decides a universe.
      properties:
        version:
          description: The generator's version, which the URL names.
          type: integer
        seed:
          type: string
        rules:
          description: '`classic` or `book77`. The list may grow.'
          type: string
        density:
          $ref: '#/components/schemas/Density'
        edit:
          anyOf:
          - type: string
          - type: 'null'
          description: The edits in force, in their plain form, with those made by `name`, `uwp` and `climate`.
      required:
      - version
      - seed
      - rules
      - density
      - edit
      title: UniverseSettings
      type: object
    UnsurveyedWorld:
      description: An imported world whose UWP has unknown digits, as its file gave it.
      properties:
        address:
          type: string
        name:
          anyOf:
          - type: string
          - type: 'null'
        uwp:
          type: string
        t5:
          $ref: '#/components/schemas/T5'
      required:
      - address
      - name
      - uwp
      - t5
      title: UnsurveyedWorld
      type: object
    Weather:
      description: A run of days at one place on a world.
      properties:
        world:
          $ref: '#/components/schemas/Place'
        hemisphere:
          $ref: '#/components/schemas/Hemisphere'
        place:
          anyOf:
          - type: string
          - type: 'null'
          description: The label that was asked for, trimmed and case-folded.
        climate:
          $ref: '#/components/schemas/Climate'
        next_date:
          anyOf:
          - type: string
          - type: 'null'
          description: The day after the run. Null at the end of the calendar.
        days:
          items:
            $ref: '#/components/schemas/Day'
          type: array
      required:
      - world
      - hemisphere
      - place
      - climate
      - next_date
      - days
      title: Weather
      type: object
    WeatherAnswer:
      description: A run of days.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        weather:
          $ref: '#/components/schemas/Weather'
      required:
      - universe
      - weather
      title: WeatherAnswer
      type: object
    WeatherEvent:
      description: Adverse weather.
      properties:
        kind:
          description: Like `dust storm`. The list may grow.
          type: string
        severity:
          $ref: '#/components/schemas/Severity'
        intensity:
          description: From 0, slight, to 10, violent.
          type: integer
        skill_dm:
          description: The DM on skill throws while it lasts, 0 to -4.
          type: integer
        hour:
          description: When it starts, 0-23.
          type: integer
        minutes:
          description: How long it lasts, 0-50. 0 is a passing moment.
          type: integer
      required:
      - kind
      - severity
      - intensity
      - skill_dm
      - hour
      - minutes
      title: WeatherEvent
      type: object
    World:
      description: The main world of a hex.
      properties:
        address:
          description: Hex and sector, like `0304@0,0`.
          type: string
        hex:
          description: Column and row in its sector, like `0304`.
          type: string
        sector:
          description: Like `0,0`.
          type: string
        subsector:
          description: A letter from A to P.
          type: string
        x:
          description: 'On TravellerMap''s plane: 32 * sector x + column - 1.'
          type: integer
        y:
          description: 'On TravellerMap''s plane: 40 * sector y + row - 40.'
          type: integer
        name:
          type: string
        uwp:
          description: The Universal World Profile, like `E572366-5`.
          type: string
        starport:
          $ref: '#/components/schemas/Starport'
        bases:
          description: '`naval` and `scout`. Imported worlds have others.'
          items:
            type: string
          type: array
        size:
          $ref: '#/components/schemas/Size'
        atmosphere:
          $ref: '#/components/schemas/Atmosphere'
        hydrographics:
          $ref: '#/components/schemas/Hydrographics'
        population:
          $ref: '#/components/schemas/Population'
        government:
          $ref: '#/components/schemas/Government'
        law:
          $ref: '#/components/schemas/Law'
        tech:
          $ref: '#/components/schemas/Characteristic'
        trade_codes:
          description: By the ruleset's criteria, sorted.
          items:
            type: string
          type: array
        climate:
          $ref: '#/components/schemas/Climate'
        t5:
          $ref: '#/components/schemas/T5'
        description:
          description: A few sentences to read aloud. Editorial.
          type: string
      required:
      - address
      - hex
      - sector
      - subsector
      - x
      - y
      - name
      - uwp
      - starport
      - bases
      - size
      - atmosphere
      - hydrographics
      - population
      - government
      - law
      - tech
      - trade_codes
      - climate
      - t5
      - description
      title: World
      type: object
    WorldAnswer:
      description: A world.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        world:
          $ref: '#/components/schemas/World'
      required:
      - universe
      - world
      title: WorldAnswer
      type: object
    WorldsAnswer:
      description: The worlds that pass the filters.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        worlds:
          items:
            $ref: '#/components/schemas/World'
          type: array
      required:
      - universe
      - worlds
      title: WorldsAnswer
      type: object
  parameters:
    seed:
      name: seed
      in: path
      description: Names the universe. Any text of 1 to 64 characters, case-sensitive, with no `/`, control
        character or space at either end.
      required: true
      example: '1977'
      schema:
        type: string
        pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000/](?:[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff/]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
          \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000/])?$
        maxLength: 64
        not:
          pattern: ^\.\.?$
    sector:
      name: sector
      in: path
      description: A sector, `x,y`, each from -999 to 999. +x is trailing and +y is rimward.
      required: true
      example: 0,0
      schema:
        type: string
        pattern: ^-?[0-9]{1,3},-?[0-9]{1,3}$
    subsector:
      name: subsector
      in: path
      description: 'A subsector: a letter from A to P, with `@x,y` outside sector 0,0.'
      required: true
      example: A
      schema:
        type: string
        pattern: ^[A-Pa-p](?:@-?[0-9]{1,3},-?[0-9]{1,3})?$
    hex:
      name: hex
      in: path
      description: A hex like `0304`, or a world's name in any case, with `@x,y` outside sector 0,0.
      required: true
      example: '0304'
      schema:
        type: string
        pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
          \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
        maxLength: 64
    rules:
      name: rules
      in: query
      description: 'The ruleset: `classic` follows the articles, `book77` the book as printed in 1977.'
      allowEmptyValue: true
      schema:
        $ref: '#/components/schemas/Rules'
        default: classic
    density:
      name: density
      in: query
      description: 'How many hexes hold a world: from one in six (`rift`) to four in six (`dense`).'
      allowEmptyValue: true
      schema:
        $ref: '#/components/schemas/Density'
        default: standard
    edit:
      name: edit
      in: query
      description: Up to 100 edits, joined by `;`, each `hex:name:uwp:climate`. An empty or missing part
        stays as thrown, and `hex:-` empties the hex.
      allowEmptyValue: true
      example: 0304:Haven:B572666-9;0506:-
      schema:
        type: string
        pattern: '^ *(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?
          *(?::[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]{0,40}(?::(?: *[A-EXa-ex](?: *[0-9A-HJ-NP-Za-hj-np-z]){6}(?:
          *-)? *[0-9A-HJ-NP-Za-hj-np-z] *)?(?::(?: *[0-9Aa] *[0-9A-Ca-c] *)?)?)?)?)?(?:; *(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?
          *(?::[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]{0,40}(?::(?: *[A-EXa-ex](?: *[0-9A-HJ-NP-Za-hj-np-z]){6}(?:
          *-)? *[0-9A-HJ-NP-Za-hj-np-z] *)?(?::(?: *[0-9Aa] *[0-9A-Ca-c] *)?)?)?)?)?)*$'
        not:
          pattern: '[^\u0000-\uffff]'
    name:
      name: name
      in: query
      description: 'Your own name for the world: 1 to 40 characters, with no `:`, `;`, control character
        or character beyond U+FFFF.'
      allowEmptyValue: true
      example: Nadir Prime
      schema:
        type: string
        pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
          \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
        maxLength: 40
        not:
          pattern: '[^\u0000-\uffff]|^ *- *$'
    uwp:
      name: uwp
      in: query
      description: Your own profile for the world. It puts a world in the hex, whether or not there was
        one.
      allowEmptyValue: true
      example: E572366-5
      schema:
        type: string
        pattern: '^ *[A-EXa-ex](?: *[0-9A-HJ-NP-Za-hj-np-z]){6}(?: *-)? *[0-9A-HJ-NP-Za-hj-np-z] *$'
    climate:
      name: climate
      in: query
      description: 'Your own climate for the world: a digit for tilt, 0-A, and one for temperature, 0-C.'
      allowEmptyValue: true
      example: '52'
      schema:
        type: string
        pattern: ^ *[0-9Aa] *[0-9A-Ca-c] *$
    routes:
      name: routes
      in: query
      description: '`charted` leaves out a long route that shorter ones replace; `all` keeps it.'
      allowEmptyValue: true
      schema:
        $ref: '#/components/schemas/RouteSet'
        default: charted
    style:
      name: style
      in: query
      description: 'For maps: dark for a screen, or for print.'
      allowEmptyValue: true
      schema:
        $ref: '#/components/schemas/Style'
        default: screen
    starport:
      name: starport
      in: query
      description: Worlds with any of these starports.
      allowEmptyValue: true
      explode: false
      schema:
        type: array
        items:
          $ref: '#/components/schemas/StarportClass'
        maxItems: 32
    trade:
      name: trade
      in: query
      description: Worlds with all of these codes of the ruleset.
      allowEmptyValue: true
      explode: false
      schema:
        type: array
        items:
          $ref: '#/components/schemas/TradeCode'
        maxItems: 32
    base:
      name: base
      in: query
      description: Worlds with all of these bases.
      allowEmptyValue: true
      explode: false
      schema:
        type: array
        items:
          $ref: '#/components/schemas/BaseKind'
        maxItems: 32
    q:
      name: q
      in: query
      description: Worlds whose name holds this, in any case.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff]*$
        maxLength: 64
    size:
      name: size
      in: query
      description: Worlds whose size digit has this decimal value, or lies in a range like `10-12`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3])(?:-(?:[0-2]?[0-9]|3[0-3]))?$
    atmosphere:
      name: atmosphere
      in: query
      description: Worlds whose atmosphere digit has this decimal value, or lies in a range like `10-12`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3])(?:-(?:[0-2]?[0-9]|3[0-3]))?$
    hydrographics:
      name: hydrographics
      in: query
      description: Worlds whose hydrographics digit has this decimal value, or lies in a range like `10-12`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3])(?:-(?:[0-2]?[0-9]|3[0-3]))?$
    population:
      name: population
      in: query
      description: Worlds whose population digit has this decimal value, or lies in a range like `10-12`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3])(?:-(?:[0-2]?[0-9]|3[0-3]))?$
    government:
      name: government
      in: query
      description: Worlds whose government digit has this decimal value, or lies in a range like `10-12`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3])(?:-(?:[0-2]?[0-9]|3[0-3]))?$
    law:
      name: law
      in: query
      description: Worlds whose law digit has this decimal value, or lies in a range like `10-12`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3])(?:-(?:[0-2]?[0-9]|3[0-3]))?$
    tech:
      name: tech
      in: query
      description: Worlds whose tech digit has this decimal value, or lies in a range like `10-12`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3])(?:-(?:[0-2]?[0-9]|3[0-3]))?$
    temperature:
      name: temperature
      in: query
      description: Worlds whose temperature digit has this decimal value, or lies in a range like `10-12`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-0]?[0-9]|1[0-2])(?:-(?:[0-0]?[0-9]|1[0-2]))?$
    sort:
      name: sort
      in: query
      description: What to sort by, with `-` for descending order.
      allowEmptyValue: true
      explode: false
      schema:
        type: array
        items:
          $ref: '#/components/schemas/SortKey'
        maxItems: 32
    limit:
      name: limit
      in: query
      description: At most so many worlds, after sorting.
      allowEmptyValue: true
      schema:
        type: integer
        minimum: 1
        maximum: 10000
